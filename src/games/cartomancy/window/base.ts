import type { Move, State, View } from "../../../rules/cartomancy/index.ts";
import { TABLE_SEAT } from "../../../rules/game.ts";
import { prefers } from "../../../ui/preferences.ts";
import { TableWindow } from "../../../ui/table-window.ts";
import type { Desk } from "./desk.ts";

/** A window on the Cartomancy table. */
export abstract class DeskWindow extends TableWindow<State, Move, View> {
  static override DEFAULT_OPTIONS: object = { classes: ["bh-cartomancy"] };

  protected deskOf(state: State, seat: string): Desk {
    return {
      view: this.#viewOf(state, seat),
      seat,
      choice: (name) => this.choices.get(name),
      draft: (name) => this.typing.draft(name),
    };
  }

  /** A masked GM keeps their buttons and the next bid, and sees the foes, the cast and the outcomes as players do. */
  #viewOf(state: State, seat: string): View {
    const { rules } = this.table.adapter;
    const view = rules.view(state, seat);
    if (seat !== TABLE_SEAT || !prefers("masked")) return view;
    const { fight, characters, oracles } = rules.view(state, null);
    return {
      ...view,
      oracles,
      fight: fight && { ...fight, counsel: view.fight?.counsel ?? null },
      characters: view.characters.filter(({ id }) => characters.some((shown) => shown.id === id)),
    };
  }
}
