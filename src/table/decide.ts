import { TABLE_SEAT } from "../rules/game.ts";
import { planChange, reverseChanges } from "./actors.ts";
import type { GameAdapter } from "./adapter.ts";
import { isAnyLuck, joinLuck, withChance } from "./chance.ts";
import { nextRecord, stateAt, type MoveRecord, type RecordReader } from "./history.ts";
import { reasonFor, REMEMBERED_REQUESTS, type Action, type Request, type TableRefusal } from "./protocol.ts";
import type { Slot } from "./slot.ts";

export type Decision = { ok: true; slot: Slot } | { ok: false; reason: string };

export interface Case {
  adapter: GameAdapter;
  /** The latest commit, with only those posts and records that are still due. */
  slot: Slot;
  user: User.Stored;
  request: Request;
  readRecord: RecordReader;
}

type Changes = Pick<Slot, "state" | "events" | "latest" | "undone" | "actors" | "posts">;

function refuse(refusal: TableRefusal): Decision {
  return { ok: false, reason: reasonFor(refusal) };
}

/** The request ids are outside what undo restores, so an undone request is never played again. */
function accept({ slot, request }: Case, changes: Changes, played?: MoveRecord): Decision {
  const next: Slot = {
    ...slot,
    ...changes,
    revision: slot.revision + 1,
    requests: [...slot.requests, request.id].slice(-REMEMBERED_REQUESTS),
    posts: [...slot.posts, ...changes.posts],
    records: [...slot.records, nextRecord(slot, changes.state, changes.events, played)],
  };
  return { ok: true, slot: next };
}

async function playAs(given: Case, before: unknown, seat: string, move: unknown): Promise<Decision> {
  const { adapter, slot, user } = given;
  const { result, taken, waiting, rolls } = await withChance(slot.undone, (chance) =>
    adapter.rules.play(before, seat, move, chance),
  );
  if (!result.ok) return result;

  const { state, events } = result;
  const actors = adapter.edits(before, state).map(planChange);
  const posted = publicEvents(events).filter((event) => adapter.isPosted(event));
  const posts =
    posted.length + rolls.length > 0 ? [{ id: foundry.utils.randomID(), events: posted, rolls }] : [];
  const name = adapter.nameOf(move);
  const latest = { revision: slot.revision + 1, user: user.id, name, tookChance: isAnyLuck(taken) };
  const played = { user: user.id, seat, move, luck: taken, actors, previous: slot.latest };
  return accept(given, { state, events, latest, undone: waiting, actors, posts }, played);
}

async function decideMove(given: Case, action: Extract<Action, { type: "move" }>): Promise<Decision> {
  const { adapter, slot, user } = given;
  const before = adapter.load(slot.state);
  const own = adapter.seatsOf(user, before);
  if (action.seat && !own.includes(action.seat) && !own.includes(TABLE_SEAT)) return refuse("notYourSeat");

  const move = adapter.prepare?.(action.move) ?? action.move;
  let firstRefusal: Decision | undefined;
  for (const seat of action.seat ? [action.seat] : own) {
    const decision = await playAs(given, before, seat, move);
    if (decision.ok) return decision;
    firstRefusal ??= decision;
  }
  return firstRefusal ?? refuse("notYourSeat");
}

/** A move is its player's to take back until it shows a card or a die. After that it is the table's. */
export function undoRefusal(adapter: GameAdapter, slot: Slot, user: User.Stored): TableRefusal | null {
  if (!slot.latest) return "nothingToUndo";
  if (adapter.seatsOf(user, slot.state).includes(TABLE_SEAT)) return null;
  if (slot.latest.user !== user.id) return "undoNotYours";
  return slot.latest.tookChance ? "undoAfterChance" : null;
}

function decideUndo(given: Case, revision: number): Decision {
  const { adapter, slot, user, readRecord } = given;
  if (!slot.latest) return refuse("nothingToUndo");
  const refusal = slot.latest.revision === revision ? undoRefusal(adapter, slot, user) : "undoStale";
  if (refusal) return refuse(refusal);

  const played = readRecord(revision)?.played;
  const state = stateAt(revision - 1, readRecord);
  if (!played || !state) return refuse("historyMissing");
  const undo = { user: user.name, move: slot.latest.name };
  return accept(given, {
    state,
    events: [{ type: "undone", revision }],
    latest: played.previous,
    undone: joinLuck(played.luck, slot.undone),
    actors: reverseChanges(played.actors),
    posts: [{ id: foundry.utils.randomID(), events: [], rolls: [], undo }],
  });
}

export function publicEvents(events: unknown[]): unknown[] {
  return events.filter((event) => !(event as { only?: string[] }).only);
}

/** Turns a request into the next commit, or into a refusal. It writes nothing. */
export async function decide(given: Case): Promise<Decision> {
  const { slot, request } = given;
  if (request.revision <= slot.revision - REMEMBERED_REQUESTS) return refuse("tooOld");
  const { action } = request;
  return action.type === "undo" ? decideUndo(given, action.revision) : decideMove(given, action);
}
