import type { Move, State, View } from "../../../rules/cartomancy/index.ts";
import { TableWindow } from "../../../ui/table-window.ts";
import type { Desk } from "./desk.ts";

/** A window on the Cartomancy table. */
export abstract class DeskWindow extends TableWindow<State, Move, View> {
  static override DEFAULT_OPTIONS: object = { classes: ["bh-cartomancy"] };

  protected deskOf(state: State, seat: string): Desk {
    return {
      view: this.table.adapter.rules.view(state, seat),
      seat,
      choice: (name) => this.choices.get(name),
      draft: (name) => this.typing.draft(name),
    };
  }
}
