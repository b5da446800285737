import { TABLE_SEAT } from "../../rules/game.ts";
import { planChange, reverseChanges } from "../effects/actors.ts";
import type { GameAdapter } from "../adapter.ts";
import { isAnyLuck, joinLuck, withChance } from "./chance.ts";
import { isPeer, presides, seatsOf } from "../seating/company.ts";
import { byAgreement, decideCompany, mayActFor } from "../seating/decide-company.ts";
import { accept, refuse, type Case, type Decision } from "./decision.ts";
import { stateAt } from "../storage/history.ts";
import { REMEMBERED_REQUESTS, type Action, type TableRefusal } from "./protocol.ts";
import type { Slot } from "../storage/slot.ts";

async function playAs(given: Case, before: unknown, seat: string, move: unknown): Promise<Decision> {
  const { adapter, slot, user } = given;
  const { result, taken, waiting, rolls } = await withChance(slot.undone, (chance) =>
    adapter.rules.play(before, seat, move, chance),
  );
  if (!result.ok) return result;

  const { state, events } = result;
  const actors = adapter.edits(before, state).map(planChange);
  const posted = publicEvents(events).filter((event) => adapter.isPosted(event));
  const post = { id: foundry.utils.randomID(), events: posted, rolls, ...adapter.thread?.(before, state) };
  const posts = posted.length + rolls.length > 0 ? [post] : [];
  const name = adapter.nameOf(move);
  const latest = { revision: slot.revision + 1, user: user.id, name, tookChance: isAnyLuck(taken) };
  const played = { user: user.id, seat, move, luck: taken, actors, previous: slot.latest };
  // Whoever moves is back, and what was proposed was about the table as it stood.
  const standIns = slot.company.standIns.filter((each) => each.seat !== user.id);
  const company = { ...slot.company, standIns, proposal: null };
  return accept(given, { state, events, company, latest, undone: waiting, actors, posts }, played);
}

async function decideMove(given: Case, action: Extract<Action, { type: "move" }>): Promise<Decision> {
  const { adapter, slot, user } = given;
  const before = adapter.load(slot.state);
  const move = adapter.prepare?.(action.move) ?? action.move;
  if (adapter.agreement?.isNeeded(move))
    return byAgreement(given, await playAs(given, before, TABLE_SEAT, move));
  if (action.seat && !mayActFor(given, action.seat)) return refuse("notYourSeat");

  let firstRefusal: Decision | undefined;
  for (const seat of action.seat ? [action.seat] : seatsOf(adapter, slot, user).toReversed()) {
    const decision = await playAs(given, before, seat, move);
    if (decision.ok) return decision;
    firstRefusal ??= decision;
  }
  return firstRefusal ?? refuse("notYourSeat");
}

/** A move is its player's to take back until it shows a card or a die. After that it is the table's. */
function whyNotAlone(adapter: GameAdapter, slot: Slot, user: User.Stored): TableRefusal | null {
  if (!slot.latest) return "nothingToUndo";
  if (presides(adapter, slot, user)) return null;
  if (slot.latest.user !== user.id) return "undoNotYours";
  return slot.latest.tookChance ? "undoAfterChance" : null;
}

export function undoRefusal(adapter: GameAdapter, slot: Slot, user: User.Stored): TableRefusal | null {
  const refusal = whyNotAlone(adapter, slot, user);
  if (!refusal || !slot.latest || !adapter.agreement) return refusal;
  return isPeer(adapter, slot, user.id) ? null : "notSeated";
}

function decideUndo(given: Case, revision: number): Decision {
  const { adapter, slot, user, readRecord } = given;
  if (!slot.latest) return refuse("nothingToUndo");
  const refusal = slot.latest.revision === revision ? undoRefusal(adapter, slot, user) : "undoStale";
  if (refusal) return refuse(refusal);

  const played = readRecord(revision)?.played;
  const state = stateAt(revision - 1, readRecord, adapter);
  if (!played || !state) return refuse("historyMissing");
  const undo = { user: user.name, move: slot.latest.name };
  // A bot would at once make the move again.
  const pace = slot.company.holders.some(({ bot }) => bot) ? "paused" : slot.company.pace;
  const decision = accept(given, {
    state,
    events: [{ type: "undone", revision }],
    company: { ...slot.company, pace, proposal: null },
    latest: played.previous,
    undone: joinLuck(played.luck, slot.undone),
    actors: reverseChanges(played.actors),
    posts: [{ id: foundry.utils.randomID(), events: [], rolls: [], undo }],
  });
  return whyNotAlone(adapter, slot, user) ? byAgreement(given, decision) : decision;
}

export function publicEvents(events: unknown[]): unknown[] {
  return events.filter((event) => !(event as { only?: string[] }).only);
}

/** Turns a request into the next commit, or into a refusal. It writes nothing. */
export async function decide(given: Case): Promise<Decision> {
  const { slot, request } = given;
  if (request.revision <= slot.revision - REMEMBERED_REQUESTS) return refuse("tooOld");
  const { action } = request;
  if (action.type === "move") return decideMove(given, action);
  return action.type === "undo" ? decideUndo(given, action.revision) : decideCompany(given, action);
}
