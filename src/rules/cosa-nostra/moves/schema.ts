import * as v from "valibot";
import { wholeNumber } from "../../input.ts";
import type { Card } from "../../playing-cards.ts";
import { cardSchema as card } from "../readers.ts";
import { KEYWORD_COUNT, LIMITS, type Deck, type Ruling } from "../state.ts";
import { ROLES, type Role } from "../turns.ts";

interface Fields {
  join: object;
  leave: object;
  older: { seat: string };
  confirm: object;
  name: { text: string };
  place: { keyword: number; role: Role };
  tell: { keyword?: number; text: string };
  begin: object;
  narrate: object;
  pass: object;
  roll: { role: Role; bet: boolean; text: string };
  spendQueen: { token: Role | "all" };
  ignoreLaw: { card: Card };
  close: { text: string };
  moveOn: object;
  playCard: { deck: Deck; card: Card };
  loseKeyword: { keyword: number };
  chooseRole: { role: Role };
  betray: object;
  murder: object;
  stand: object;
  rebirth: object;
  end: object;
  epilogue: { text: string };
  write: { text: string };
  fixText: { scene: number; passage: number; text: string };
  fixHow: { scene: number; text: string };
  reword: { keyword: number; text: string };
  rename: { field: "name" | "city"; text: string };
  editPrompt: { card: Card; text: string };
  veil: { card: Card };
  skip: object;
  overrule: { ruling: Ruling };
}

export type MoveType = keyof Fields;
export type FieldsOf<Type extends MoveType> = Fields[Type];
/** `at` names the choice that a move answers. With none, it answers the present one. `by` is a stand-in's seat. */
export type Move = { [Type in MoveType]: { type: Type; at?: string; by?: string } & Fields[Type] }[MoveType];

export function textOf(limit: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.trim(), v.maxLength(limit));
}

const seat = v.string();
const role = v.picklist(ROLES);
const token = v.picklist([...ROLES, "all"]);
const keyword = wholeNumber(0, KEYWORD_COUNT - 1);
const number = wholeNumber(0, LIMITS.number);
const story = v.optional(textOf(LIMITS.passage), "");
const ruling = v.variant("field", [
  v.object({ field: v.literal("value"), role, value: number }),
  v.object({ field: v.literal("tokens"), role: token, value: number }),
  v.object({ field: v.literal("tests"), effect: number, value: number }),
  v.object({ field: v.literal("passes"), value: number }),
  v.object({ field: v.literal("success"), value: v.boolean() }),
  v.object({ field: v.literal("law"), card }),
  v.object({ field: v.literal("narrator"), seat }),
]);

/** Moves that are not here have no fields. */
export const FIELDS: { [Type in MoveType]?: Record<keyof Fields[Type], v.GenericSchema> } = {
  older: { seat },
  name: { text: textOf(LIMITS.name) },
  place: { keyword, role },
  tell: { keyword: v.optional(keyword), text: story },
  roll: { role, bet: v.boolean(), text: story },
  spendQueen: { token },
  ignoreLaw: { card },
  close: { text: story },
  playCard: { deck: v.picklist(["bet", "law"]), card },
  loseKeyword: { keyword },
  chooseRole: { role },
  epilogue: { text: story },
  write: { text: story },
  fixText: { scene: wholeNumber(1), passage: wholeNumber(0, LIMITS.passages), text: story },
  fixHow: { scene: wholeNumber(1), text: story },
  reword: { keyword, text: textOf(LIMITS.name) },
  rename: { field: v.picklist(["name", "city"]), text: textOf(LIMITS.name) },
  editPrompt: { card, text: textOf(LIMITS.prompt) },
  veil: { card },
  overrule: { ruling },
};
