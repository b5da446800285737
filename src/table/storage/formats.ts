import type { GameAdapter } from "../adapter.ts";
import type { HistoryRecord } from "./history.ts";
import type { Slot } from "./slot.ts";

/** The versions that a slot or a history record was saved in: the table's own, and its game's. */
export interface Formats {
  format: number;
  stateFormat: number;
}

/** Takes a game's saved data from one `stateFormat` to the next. */
export interface Migration {
  state(saved: unknown): unknown;
  event?(saved: unknown): unknown;
}

interface TableMigration {
  slot(saved: Slot): Slot;
  record(saved: HistoryRecord): HistoryRecord;
}

/** The first takes format 1 to 2. To change a stored shape, add one: that raises the format. */
const TABLE_MIGRATIONS: TableMigration[] = [
  // The first format did not say whom a card or die was for, so none of them may come again.
  {
    slot: (saved) => ({ ...saved, undone: [], roundTrip: 0 }),
    record: (saved) => ({ ...saved, played: saved.played && { ...saved.played, luck: [] } }),
  },
];

/** The version of a table's stored shapes: its entry's flags, its slots and its history. */
export const TABLE_FORMAT = TABLE_MIGRATIONS.length + 1;

type Versioned = Pick<GameAdapter, "stateFormat" | "migrations">;

export function isNewer({ format, stateFormat }: Formats, adapter: Versioned): boolean {
  return format > TABLE_FORMAT || stateFormat > adapter.stateFormat;
}

function stepsFrom(from: number, { stateFormat, migrations = [] }: Versioned): Migration[] {
  const steps = migrations.slice(from - 1);
  if (from + steps.length !== stateFormat) throw new RangeError(`No migration leads on from format ${from}`);
  return steps;
}

export function upgradeState(state: unknown, from: number, adapter: Versioned): unknown {
  return stepsFrom(from, adapter).reduce((saved, step) => step.state(saved), state);
}

function upgradeEvents(events: unknown[], from: number, adapter: Versioned): unknown[] {
  const steps = stepsFrom(from, adapter);
  return events.map((event) => steps.reduce((saved, step) => step.event?.(saved) ?? saved, event));
}

/** Changes only this tab's copy. The referee's next commit saves it in today's formats. */
export function upgradeSlot(saved: Slot, adapter: Versioned): Slot {
  const slot = TABLE_MIGRATIONS.slice(saved.format - 1).reduce((older, step) => step.slot(older), saved);
  const from = saved.stateFormat;
  return {
    ...slot,
    format: TABLE_FORMAT,
    stateFormat: adapter.stateFormat,
    state: upgradeState(slot.state, from, adapter),
    events: upgradeEvents(slot.events, from, adapter),
    posts: slot.posts.map((post) => ({ ...post, events: upgradeEvents(post.events, from, adapter) })),
  };
}

/** History is never rewritten. A record's state and patch stay in its `stateFormat` until a state is rebuilt. */
export function upgradeRecord(saved: HistoryRecord, adapter: Versioned): HistoryRecord {
  const record = TABLE_MIGRATIONS.slice(saved.format - 1).reduce((older, step) => step.record(older), saved);
  return { ...record, events: upgradeEvents(record.events, saved.stateFormat, adapter) };
}
