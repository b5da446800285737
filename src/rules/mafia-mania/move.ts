import * as v from "valibot";
import type { Chance } from "../game.ts";
import { wholeNumber } from "../input.ts";
import type { Refusal } from "./refusals.ts";
import type { Phase, State } from "./state.ts";

const MOST_COINS_MOVED = 9999;

const at = v.optional(v.number());
const plain = v.object({ at });
const onCard = v.object({ at, card: v.string() });
/** A seat, or `null` for the Bank and the Marketplace. */
const place = v.nullable(v.string());

export const SCHEMAS = {
  discard: onCard,
  forfeit: onCard,
  roll: v.object({ at, dice: v.picklist([1, 2]) }),
  keep: plain,
  reroll: plain,
  target: v.object({ at, target: v.string() }),
  swap: v.object({ at, target: v.string(), give: v.string(), take: v.string() }),
  decline: plain,
  resume: plain,
  build: onCard,
  pass: plain,
  moveCoins: v.object({ at, from: place, to: place, amount: wholeNumber(1, MOST_COINS_MOVED) }),
  moveCard: v.object({ at, from: place, to: place, card: v.string() }),
  setDice: v.object({ at, dice: v.pipe(v.array(wholeNumber(1, 6)), v.minLength(1), v.maxLength(2)) }),
  skip: plain,
};

export type MoveType = keyof typeof SCHEMAS;
type Fields<Type extends MoveType> = v.InferOutput<(typeof SCHEMAS)[Type]>;

/** `at` is the step that the move answers. A move that names another step is refused as stale. */
export type Move<Type extends MoveType = MoveType> = { [Each in Type]: { type: Each } & Fields<Each> }[Type];

export interface Rule<Type extends MoveType> {
  /** When the awaited player may make the move. */
  phase: Phase | null;
  /** When the table's seat may. */
  overrules?: readonly Phase[] | "always";
  refusal?(state: State, move: Fields<Type>, seat: string): Refusal | null;
  /** Changes a draft of the state. */
  apply(state: State, move: Fields<Type>, chance: Chance, seat: string): void;
}

export type Rules<Types extends MoveType> = { [Type in Types]: Rule<Type> };
