import { applyPatch, createPatch, type Patch } from "rfc6902";
import type { ActorChange } from "./actors.ts";
import type { Luck } from "./chance.ts";
import type { LatestMove, Slot } from "./slot.ts";

export const PAGE_LENGTH = 50;

/** What undoing a move has to know. */
export interface MoveRecord {
  user: string;
  seat: string;
  move: unknown;
  luck: Luck;
  actors: ActorChange[];
  /** The move that becomes the latest when this one is undone. */
  previous: LatestMove | null;
}

/** One revision. A page's first record holds the whole state, and the others a patch. */
export interface HistoryRecord {
  revision: number;
  events: unknown[];
  played?: MoveRecord;
  state?: unknown;
  patch?: Patch;
}

export type RecordReader = (revision: number) => HistoryRecord | undefined;

export function firstRecord(state: unknown): HistoryRecord {
  return { revision: 0, events: [], state };
}

export function nextRecord(
  slot: Slot,
  state: unknown,
  events: unknown[],
  played?: MoveRecord,
): HistoryRecord {
  const revision = slot.revision + 1;
  const change = revision % PAGE_LENGTH === 0 ? { state } : { patch: createPatch(slot.state, state) };
  return { revision, events, played, ...change };
}

/** Rebuilds a past state without running the rules, which may have changed since. `null` if a record is gone. */
export function stateAt(revision: number, read: RecordReader): unknown {
  const pageStart = revision - (revision % PAGE_LENGTH);
  const state: unknown = structuredClone(read(pageStart)?.state);
  if (!state) return null;
  for (let next = pageStart + 1; next <= revision; next++) {
    const patch = read(next)?.patch;
    if (!patch || applyPatch(state, structuredClone(patch)).some(Boolean)) return null;
  }
  return state;
}
