import { templatePath } from "../../../foundry/build.ts";
import { messageOf, notify } from "../../../foundry/text.ts";
import type { State } from "../../../rules/cartomancy/index.ts";
import { TABLE_SEAT } from "../../../rules/game.ts";
import { choiceButton } from "../../../ui/controls.ts";
import { BAR_PART } from "../../../ui/table-window.ts";
import { actorOf } from "../characters.ts";
import { readShorthand } from "../describe-shorthand.ts";
import { createFoe } from "../foes.ts";
import { Builder } from "../forms/builder.ts";
import { formFor } from "../forms/character-form.ts";
import { showLibrary, showOneShot } from "../library/shortcuts.ts";
import { fightOfTokens } from "../map/fight-from-map.ts";
import { laySpread, spreadRows } from "../map/tiles.ts";
import { t } from "../wording.ts";
import { DeskWindow } from "./base.ts";
import type { Desk } from "./desk.ts";
import { SHORTHAND_DRAFT } from "./fight-setup.ts";
import { describeGmDesk, describeGmRequests } from "./gm-desk.ts";
import { describeCharacterDesk, describePlayerDesk } from "./player-desk.ts";
import { describeSpread } from "./spread.ts";

const FULL_WIDTH = 920;
/** Leaves half of a laptop's map clear. */
const FIGHT_WIDTH = 530;

export class CartomancyWindow extends DeskWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["bh-table"],
    position: { width: FULL_WIDTH, height: 630 },
    actions: {
      openSheet: CartomancyWindow.#onOpenSheet,
      openForm: CartomancyWindow.#onOpenForm,
      fill: CartomancyWindow.#onFill,
      fightTokens: CartomancyWindow.#onFightTokens,
      saveFoe: CartomancyWindow.#onSaveFoe,
      laySpread: CartomancyWindow.#onLaySpread,
      showLibrary,
      showOneShot,
    },
  };

  static override PARTS = {
    bar: BAR_PART,
    spread: { template: templatePath("games/cartomancy/spread"), scrollable: [""] },
    desk: { template: templatePath("games/cartomancy/desk"), scrollable: [".bh-desk-body", ".bh-pick"] },
  };

  /** Kept when closed, with whatever was typed into them. */
  readonly #forms = new Map<string, DeskWindow>();
  #isNarrow = false;
  #widthAtPeace = FULL_WIDTH;

  override refresh(): void {
    super.refresh();
    for (const form of this.#forms.values()) form.refresh();
  }

  protected describe(state: State): Record<string, object> {
    const [seat = ""] = this.table.ownSeats;
    const desk = this.deskOf(state, seat);
    const isGm = seat === TABLE_SEAT;
    return {
      spread: describeSpread(desk.view, isGm),
      desk: isGm ? this.#describeGmSide(state, desk) : { player: describePlayerDesk(desk) },
    };
  }

  /** Narrows for a fight and widens after it, keeping its right edge in place. */
  protected override async _onRender(...rendering: Parameters<DeskWindow["_onRender"]>): Promise<void> {
    await super._onRender(...rendering);
    const isFighting = Boolean((this.table.slot?.state as State | undefined)?.fight);
    if (isFighting === this.#isNarrow) return;
    this.#isNarrow = isFighting;
    const { left, width: was } = this.position;
    if (isFighting && typeof was === "number") this.#widthAtPeace = was;
    const width = isFighting ? FIGHT_WIDTH : this.#widthAtPeace;
    // A window that is still opening has no place yet, and Foundry gives it one.
    this.setPosition(
      Number.isFinite(left) && typeof was === "number" ? { width, left: left + was - width } : { width },
    );
  }

  /** The GM's own desk, or that of the character they are acting for. */
  #describeGmSide(state: State, desk: Desk): object {
    const character = desk.view.characters.find(({ id }) => id === desk.choice("actingFor"));
    if (!character) return { gm: describeGmDesk(desk) };
    return {
      back: choiceButton("actingFor", "", t("gm.back"), { icon: "undo" }),
      gm: { requests: describeGmRequests(desk) },
      player: {
        character: describeCharacterDesk(this.deskOf(state, character.seats[0] ?? TABLE_SEAT), character),
      },
    };
  }

  static #onOpenSheet(_event: PointerEvent, button: HTMLElement): void {
    const sheet = actorOf(button.dataset.character ?? "")?.sheet as
      foundry.applications.api.ApplicationV2 | undefined;
    void sheet?.render({ force: true });
  }

  static #onOpenForm(this: CartomancyWindow, _event: PointerEvent, button: HTMLElement): void {
    const { form: kind = "", character = "" } = button.dataset;
    const key = `${kind} ${character}`;
    const form =
      this.#forms.get(key) ??
      (character ? formFor(this.table, kind, character) : new Builder(this.table, "builder"));
    this.#forms.set(key, form);
    form.open();
  }

  /** Puts words into a field, as if they had been typed. */
  static #onFill(this: CartomancyWindow, _event: PointerEvent, button: HTMLElement): void {
    const field = this.element.querySelector<HTMLTextAreaElement>(`[data-draft="${button.dataset.field}"]`);
    if (!field) return;
    field.value = button.dataset.text ?? "";
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** The selection is read at the click, because selecting tokens redraws nothing. */
  static async #onFightTokens(
    this: CartomancyWindow,
    event: PointerEvent,
    button: HTMLElement,
  ): Promise<void> {
    const terms = JSON.parse(button.dataset.terms ?? "{}") as object;
    await this.send(event, button, () => this.table.play({ ...fightOfTokens(), ...terms }));
  }

  static async #onSaveFoe(this: CartomancyWindow, event: PointerEvent): Promise<void> {
    const foe = readShorthand(this.typing.draft(SHORTHAND_DRAFT));
    if (typeof foe === "string" || event.detail > 1) return;
    try {
      await createFoe(foe);
      this.typing.clear(this.element, SHORTHAND_DRAFT);
      notify("info", "BLACKHAND.cartomancy.shorthand.saved", { name: foe.name });
      this.refresh();
    } catch (error) {
      notify("warn", "BLACKHAND.cartomancy.shorthand.notSaved", { cause: messageOf(error) });
    }
  }

  static async #onLaySpread(this: CartomancyWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    const { state, adapter } = this.table;
    await this.send(event, button, async () => {
      await laySpread(state && button.dataset.lay ? spreadRows(adapter.rules.view(state, null)) : []);
      return { ok: true };
    });
  }
}
