import { templatePath } from "../foundry/build.ts";
import { say } from "../foundry/text.ts";
import type { Holder } from "../table/seating/company.ts";
import type { Table } from "../table/table.ts";
import { pressedIf, requestButton, type Button, type Row } from "./controls.ts";
import { TableWindow } from "./table-window.ts";

function describeSeat(table: Table, holder: Holder, place: number): Row {
  const { seat } = holder;
  const heading = say("BLACKHAND.seats.seat", { number: place + 1, name: table.seatName(seat) });
  const choice = (user: string | null, name: string): Button => {
    const description = say("BLACKHAND.seats.seat", { number: place + 1, name });
    return pressedIf(
      requestButton({ type: "reseat", seat, user }, name, { description }),
      holder.user === user,
    );
  };
  const users = game.users.map(({ id, name }) => choice(id, name));
  return { heading, buttons: [...users, choice(null, say("BLACKHAND.seats.bot"))] };
}

/** Where a GM says who plays each seat of a game with bots. */
export class SeatsWindow extends TableWindow {
  static override DEFAULT_OPTIONS = { classes: ["bh-seats"], position: { width: 560 } };

  static override PARTS = { seats: { template: templatePath("ui/seats"), scrollable: [""] } };

  constructor(table: Table) {
    super(table, "seats");
  }

  override get title(): string {
    return say("BLACKHAND.seats.title", { name: this.table.entry.name });
  }

  protected describe(): { seats: Row[] } {
    const holders = this.table.slot?.company.holders ?? [];
    return { seats: holders.map((holder, place) => describeSeat(this.table, holder, place)) };
  }
}
