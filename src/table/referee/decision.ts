import type { GameAdapter } from "../adapter.ts";
import { nextRecord, type MoveRecord, type RecordReader } from "../storage/history.ts";
import type { Person, World } from "./ports.ts";
import { reasonFor, REMEMBERED_REQUESTS, type Request, type TableRefusal } from "./protocol.ts";
import type { Slot } from "../storage/slot.ts";

export type Decision = { ok: true; slot: Slot } | { ok: false; reason: string };

export interface Case {
  adapter: GameAdapter;
  /** The latest commit, with only those posts and records that are still due. */
  slot: Slot;
  user: Person;
  request: Request;
  world: World;
  readRecord: RecordReader;
}

type Changes = Pick<Slot, "state" | "events" | "company"> &
  Partial<Pick<Slot, "latest" | "undone" | "actors" | "posts">>;

export function refuse(refusal: TableRefusal): Decision {
  return { ok: false, reason: reasonFor(refusal) };
}

function withNames({ adapter, world }: Case, { state, company }: Changes): Slot["company"] {
  const users = [
    ...(adapter.agreement?.peers(state) ?? []),
    ...company.holders.flatMap(({ user }) => user ?? []),
  ];
  const names = users.flatMap((user) => world.person(user) ?? []).map(({ id, name }) => [id, name]);
  return names.length > 0
    ? { ...company, names: { ...company.names, ...Object.fromEntries(names) } }
    : company;
}

/** The request ids are outside what undo restores, so an undone request is never played again. */
export function accept(given: Case, changes: Changes, played?: MoveRecord): Decision {
  const { adapter, slot, request, readRecord } = given;
  const next: Slot = {
    ...slot,
    actors: [],
    ...changes,
    company: withNames(given, changes),
    revision: slot.revision + 1,
    requests: [...slot.requests, request.id].slice(-REMEMBERED_REQUESTS),
    posts: [
      ...slot.posts,
      ...(changes.posts ?? []).map((post) => ({ ...post, revision: slot.revision + 1 })),
    ],
  };
  const record = { ...nextRecord(slot, next, readRecord, adapter), played };
  return { ok: true, slot: { ...next, records: [...slot.records, record] } };
}
