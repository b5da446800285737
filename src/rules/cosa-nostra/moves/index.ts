import * as v from "valibot";
import type { Chance, Played } from "../../game.ts";
import { copyJson } from "../../input.ts";
import type { Event } from "../events.ts";
import { phaseOf, playerOf, type State } from "../state.ts";
import { BETRAYAL } from "./betrayal.ts";
import { EDITING } from "./editing.ts";
import { FOUNDING, SEATING } from "./founding.ts";
import type { Refusal, Rule, Rules } from "./rule.ts";
import { RULINGS } from "./rulings.ts";
import { CARD_PLAY, NARRATING } from "./scenes.ts";
import { FIELDS, type Move, type MoveType } from "./schema.ts";

/** A move whose button is shown. With a `reason`, the button is disabled. */
export interface Offer {
  move: Move;
  reason: string | null;
}

const BY_TYPE: Rules<MoveType> = {
  ...SEATING,
  ...FOUNDING,
  ...NARRATING,
  ...CARD_PLAY,
  ...BETRAYAL,
  ...EDITING,
  ...RULINGS,
};
export const RULES: ReadonlyMap<MoveType, Rule> = new Map(Object.entries(BY_TYPE) as [MoveType, Rule][]);
const NEED_TEXT: readonly MoveType[] = ["name", "write", "reword"];

function reasonFor(refusal: Refusal): string {
  return `BLACKHAND.cosa-nostra.refused.${refusal}`;
}

function isOpen({ phases, outlastsGame = false }: Rule, state: State): boolean {
  return phases ? phases.includes(phaseOf(state)) : outlastsGame || state.stage !== "over";
}

function choiceOf(rule: Rule, state: State, seat: string): string {
  return rule.at?.(state, seat) ?? String(state.step);
}

export function offers(state: State, seat: string): Offer[] {
  return [...RULES].flatMap(([type, rule]) => {
    if (!rule.variants || !isOpen(rule, state) || !rule.who(state, seat)) return [];
    return rule.variants(state, seat).map((fields) => {
      const refusal = rule.refusal?.(state, fields, seat);
      return {
        move: { type, at: choiceOf(rule, state, seat), ...fields } as Move,
        reason: refusal ? reasonFor(refusal) : null,
      };
    });
  });
}

function readMove(input: unknown): Move | Refusal {
  const type = (input as Partial<Move> | null)?.type;
  if (!type || !RULES.has(type)) return "malformed";
  const read = v.safeParse(
    v.object({ at: v.optional(v.string()), by: v.optional(v.string()), ...FIELDS[type] }),
    input,
  );
  if (!read.success)
    return read.issues.some(({ type: fault }: v.GenericIssue) => fault === "max_length")
      ? "tooLong"
      : "malformed";
  const move = { ...read.output, type } as Move;
  return NEED_TEXT.includes(type) && "text" in move && !move.text ? "noText" : move;
}

function refusalOf(state: State, seat: string, move: Move, rule: Rule): Refusal | false {
  if (!isOpen(rule, state)) return move.at === undefined ? "notNow" : "stale";
  if (!rule.who(state, seat)) return "notYours";
  if (move.at !== undefined && move.at !== choiceOf(rule, state, seat)) return "stale";
  return rule.refusal?.(state, move, seat) ?? false;
}

export function play(before: State, seat: string, input: Move, chance: Chance): Played<State, Event> {
  const move = readMove(input);
  if (typeof move === "string") return { ok: false, reason: reasonFor(move) };
  const rule = RULES.get(move.type) as Rule;
  const refusal = refusalOf(before, seat, move, rule);
  if (refusal) return { ok: false, reason: reasonFor(refusal) };

  const state = copyJson(before);
  const events: Event[] = [];
  const writer = playerOf(state, move.by ?? null)?.seat ?? seat;
  rule.apply({ state, seat, writer, chance, events }, move);
  if (!rule.isAside) state.step += 1;
  return { ok: true, state, events };
}
