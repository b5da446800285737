import * as v from "valibot";
import { TABLE_SEAT, type Chance, type Game, type Played } from "../game.ts";
import { copyJson } from "../input.ts";
import type { Event } from "./events.ts";
import { SCHEMAS, type Move, type MoveType, type Rule, type Rules } from "./move.ts";
import { OVERRULES } from "./overrules.ts";
import { reasonFor, type Refusal } from "./refusals.ts";
import { stacksOf } from "./stacks.ts";
import { start, type Options } from "./start.ts";
import { awaitedPlayer, draftOf, type State } from "./state.ts";
import { movesOfActive, TURN_RULES } from "./turn-moves.ts";
import { viewOf, type View } from "./view.ts";

const RULES: Rules<MoveType> = { ...TURN_RULES, ...OVERRULES };

function seatRefusal(state: State, seat: string, { phase, overrules }: Rule<MoveType>): Refusal | null {
  if (seat === TABLE_SEAT && overrules) {
    return overrules === "always" || overrules.includes(state.phase) ? null : "notNow";
  }
  const isAwaited = seat === awaitedPlayer(state).seat;
  if (isAwaited && phase === state.phase) return null;
  if (overrules) return "tableOnly";
  return isAwaited ? "notNow" : "notYourTurn";
}

function refuse(refusal: Refusal): Played<State, Event> {
  return { ok: false, reason: reasonFor(refusal) };
}

function play(state: State, seat: string, move: Move, chance: Chance): Played<State, Event> {
  const type = (move as Move | null)?.type;
  if (typeof type !== "string" || !Object.hasOwn(SCHEMAS, type)) return refuse("malformed");
  const parsed = v.safeParse(SCHEMAS[type], move);
  if (!parsed.success) return refuse("malformed");
  if (state.phase === "over") return refuse("over");
  if ((parsed.output.at ?? state.step) !== state.step) return refuse("stale");
  const rule = RULES[type] as Rule<MoveType>;
  const refusal = seatRefusal(state, seat, rule) ?? rule.refusal?.(state, parsed.output, seat);
  if (refusal) return refuse(refusal);

  const next = draftOf(state);
  next.step++;
  rule.apply(next, parsed.output, chance, seat);
  const told = state.log.length;
  const events =
    next.turn === state.turn ? next.log.slice(told) : [...next.previousLog.slice(told), ...next.log];
  return { ok: true, state: next, events };
}

export const game: Game<State, Move, Event, View, Options> = {
  start,
  legalMoves: (state, seat) => (seat === awaitedPlayer(state).seat ? movesOfActive(state) : []),
  play,
  view: (state) => copyJson(viewOf(state)),
  awaited: (state) => (state.phase === "over" ? [] : [awaitedPlayer(state).seat]),
  stacks: stacksOf,
  isOver: (state) => state.phase === "over",
};
