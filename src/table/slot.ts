import * as v from "valibot";
import type { ActorChange } from "./actors.ts";
import type { GameAdapter } from "./adapter.ts";
import { noLuck, type Luck } from "./chance.ts";
import { newCompany, type Company, type Holder } from "./company.ts";
import { firstRecord, type HistoryRecord } from "./history.ts";
import type { Post } from "./posts.ts";

/** The version of a table's stored shapes: its entry's flags, its slots and its history. */
export const TABLE_FORMAT = 1;

/** The move that Undo would take back. */
export interface LatestMove {
  revision: number;
  user: string;
  name: string;
  /** Whether it showed a card or a die. */
  tookChance: boolean;
}

/** Everything that one commit stores, as one JSON string. */
export interface Slot {
  format: number;
  stateFormat: number;
  /** Ranks the slots of different referees: the highest is the truth. */
  epoch: number;
  revision: number;
  state: unknown;
  /** The events of this revision. */
  events: unknown[];
  /** The ids of the latest requests played. Finding its id here is a client's acknowledgement. */
  requests: string[];
  latest: LatestMove | null;
  company: Company;
  /** Cards and dice of undone moves, which chance serves first. */
  undone: Luck;
  /** What is still to be carried out. A new referee finishes it. */
  actors: ActorChange[];
  posts: Post[];
  records: HistoryRecord[];
}

/** Why a table cannot be opened. It is then left exactly as it is. */
export type Problem = "newer" | "damaged";

const count = v.pipe(v.number(), v.integer());
const list = v.array(v.unknown());
const formats = v.looseObject({ format: count, stateFormat: v.optional(count, 0) });
const outline = v.object({
  epoch: count,
  revision: count,
  state: v.looseObject({}),
  events: list,
  requests: v.array(v.string()),
  company: v.object({ holders: list, standIns: list }),
  undone: v.object({ cards: list, picks: list, dice: list }),
  actors: list,
  posts: list,
  records: list,
});

export function firstSlot(adapter: GameAdapter, state: unknown, holders: Holder[]): Slot {
  return {
    ...{ format: TABLE_FORMAT, stateFormat: adapter.stateFormat, epoch: 1, revision: 0, state },
    ...{ events: [], requests: [], latest: null, company: newCompany(holders), undone: noLuck() },
    ...{ actors: [], posts: [], records: [firstRecord(state)] },
  };
}

export function parseSlot(json: string, adapter: GameAdapter): Slot | Problem {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), formats), json);
  if (!stored.success) return "damaged";
  if (stored.output.format > TABLE_FORMAT || stored.output.stateFormat > adapter.stateFormat) return "newer";
  return v.is(outline, stored.output) ? (stored.output as unknown as Slot) : "damaged";
}

/** The slot to resume from. A replaced referee's late write has a lower epoch, and loses. */
export function highestSlot(slots: Record<string, string>, adapter: GameAdapter): Slot | Problem {
  const parsed = Object.values(slots)
    .filter(Boolean)
    .map((json) => parseSlot(json, adapter));
  if (parsed.includes("newer")) return "newer";
  if (parsed.includes("damaged")) return "damaged";
  const readable = parsed.filter((slot) => typeof slot !== "string");
  return readable.sort((first, second) => second.epoch - first.epoch)[0] ?? "damaged";
}
