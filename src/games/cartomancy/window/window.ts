import { templatePath } from "../../../foundry/build.ts";
import type { Move, State, View } from "../../../rules/cartomancy/index.ts";
import { TABLE_SEAT } from "../../../rules/game.ts";
import { choiceButton } from "../../../ui/buttons.ts";
import { BAR_PART, TableWindow } from "../../../ui/table-window.ts";
import { actorOf } from "../characters.ts";
import { t } from "../wording.ts";
import type { Desk } from "./desk.ts";
import { describeGmDesk } from "./gm-desk.ts";
import { describeCharacterDesk, describePlayerDesk } from "./player-desk.ts";
import { describeSpread } from "./spread.ts";

export class CartomancyWindow extends TableWindow<State, Move, View> {
  static override DEFAULT_OPTIONS = {
    classes: ["bh-cartomancy"],
    position: { width: 920, height: 630 },
    actions: { openSheet: CartomancyWindow.#onOpenSheet },
  };

  static override PARTS = {
    bar: BAR_PART,
    spread: { template: templatePath("games/cartomancy/spread"), scrollable: [""] },
    desk: { template: templatePath("games/cartomancy/desk"), scrollable: [".bh-desk-body"] },
  };

  protected describe(state: State): Record<string, object> {
    const [seat = ""] = this.table.ownSeats;
    const desk = this.#deskOf(state, seat);
    const isGm = seat === TABLE_SEAT;
    return {
      spread: describeSpread(desk.view, isGm),
      desk: isGm ? this.#describeGmSide(state, desk) : { player: describePlayerDesk(desk) },
    };
  }

  /** The GM's own desk, or that of the character they are acting for. */
  #describeGmSide(state: State, desk: Desk): object {
    const gm = describeGmDesk(desk);
    const character = desk.view.characters.find(({ id }) => id === desk.choice("actingFor"));
    if (!character) return { gm };
    const theirs = this.#deskOf(state, character.seats[0] ?? TABLE_SEAT);
    return {
      back: choiceButton("actingFor", "", t("gm.back"), { icon: "undo" }),
      gm: { asks: gm.asks },
      player: { character: describeCharacterDesk(theirs, character) },
    };
  }

  #deskOf(state: State, seat: string): Desk {
    return {
      view: this.table.adapter.rules.view(state, seat),
      seat,
      choice: (name) => this.choices.get(name),
      draft: (name) => this.typing.draft(name),
    };
  }

  static #onOpenSheet(_event: PointerEvent, button: HTMLElement): void {
    const sheet = actorOf(button.dataset.character ?? "")?.sheet as
      foundry.applications.api.ApplicationV2 | undefined;
    void sheet?.render({ force: true });
  }
}
