import { say, sayList } from "../foundry/text.ts";
import { TABLE_SEAT } from "../rules/game.ts";
import { reasonFor } from "../table/protocol.ts";
import type { Table } from "../table/table.ts";
import { actionButton, type Button } from "./controls.ts";

export function seatName(seat: string): string {
  if (seat === TABLE_SEAT) return say("BLACKHAND.table.tableSeat");
  return game.users.get(seat)?.name ?? say("BLACKHAND.table.unknownSeat");
}

function undoButton(table: Table): Button {
  const latest = table.slot?.latest;
  const { undoObstacle } = table;
  const label = latest
    ? say("BLACKHAND.table.undoMove", { move: say(latest.name) })
    : say("BLACKHAND.table.undo");
  const button = actionButton("undo", label, { revision: String(latest?.revision ?? 0) }, { icon: "undo" });
  return { ...button, name: "undo", reason: undoObstacle ? say(reasonFor(undoObstacle)) : undefined };
}

function warningOf(table: Table): string | null {
  if (table.obstacle) return say(reasonFor(table.obstacle));
  return table.outbox.status === "slow" ? say("BLACKHAND.table.slow") : null;
}

/** The strip that every game's window has: who is awaited, Undo, and anything that stops play. */
export function describeBar(table: Table, state: unknown): object {
  const awaited = state ? table.adapter.rules.awaited(state) : [];
  const { ownSeats } = table;
  const nameOf = (seat: string): string =>
    ownSeats.includes(seat) ? say("BLACKHAND.table.you") : seatName(seat);
  return {
    awaited: awaited.length > 0 && say("BLACKHAND.table.awaited", { names: sayList(awaited.map(nameOf)) }),
    isMyMove: awaited.some((seat) => ownSeats.includes(seat)),
    undo: undoButton(table),
    warning: warningOf(table),
    reload:
      table.obstacle === "interrupted" &&
      actionButton("reload", say("BLACKHAND.table.reload"), {}, { primary: true }),
  };
}
