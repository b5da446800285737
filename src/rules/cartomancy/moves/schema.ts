import * as v from "valibot";
import { wholeNumber } from "../../input.ts";
import { CHIPS } from "../character.ts";
import { MANOEUVRES } from "../fight/fight.ts";
import { GRADES, TRUMPS } from "../grades.ts";
import { NEEDS, USES } from "../outcome.ts";
import { POWER_MOVES } from "../powers/schema.ts";
import { settingChanges } from "../settings.ts";
import { CLAIM_SOURCES, OFFERS, REWARDS, WILDS } from "../state.ts";
import { CAMPAIGN_MOVES } from "./campaign-schema.ts";
import { FIGHT_MOVES } from "./fight-schema.ts";
import { adoptSchema, giveBackSchema } from "./ready-heroes.ts";
import {
  behaviour,
  bid,
  chip,
  count,
  flag,
  id,
  ids,
  listed,
  MAX_NUMBER,
  ofCharacter,
} from "./schema-parts.ts";
import { openEnded, text } from "./schema-parts.ts";
import { consultSchema, inspireSchema } from "./tables.ts";

export const RATINGS = [...NEEDS, "free", "oneChip", "twoChips"] as const;

const grade = v.picklist(GRADES);
const ofOracle = { ...listed, oracle: wholeNumber(1) };
const danger = v.object({ field: v.literal("danger"), value: count });

/** Every move of the game. */
export const moveSchema = v.variant("type", [
  v.object({ type: v.literal("mark"), ...ofCharacter, behaviour }),
  v.object({ type: v.literal("leave"), ...ofCharacter }),

  v.object({
    type: v.literal("open"),
    ...openEnded,
    trump: v.picklist([...TRUMPS, "random"]),
    bid,
    panic: v.optional(v.object({ cost: v.picklist(["fright", "horror", "shock"]), spectral: flag })),
    danger: v.optional(count, 0),
    characters: v.optional(ids),
    title: text,
    stakes: v.optional(v.object({ triumph: text, success: text, failure: text }), {}),
    /** Turns the Fate cards in the same move. */
    draw: flag,
  }),
  v.object({ type: v.literal("draw"), ...ofOracle }),
  v.object({ type: v.literal("turn"), ...ofOracle }),
  v.object({ type: v.literal("deal"), ...ofOracle }),
  v.object({ type: v.literal("showStakes"), ...ofOracle }),
  v.object({ type: v.literal("close"), ...ofOracle }),

  v.object({
    type: v.literal("claim"),
    ...ofCharacter,
    source: v.picklist(CLAIM_SOURCES),
    use: v.picklist(USES),
    wild: v.optional(v.picklist(WILDS)),
    using: v.optional(id),
    act: v.optional(v.picklist(["escape", "aid"])),
    patient: v.optional(id),
    text: v.optional(v.unwrap(text)),
  }),
  v.object({ type: v.literal("stand"), ...ofCharacter }),
  v.object({ type: v.literal("resume"), ...ofCharacter }),
  v.object({ type: v.literal("duel"), ...ofCharacter }),
  v.object({ type: v.literal("dare"), ...ofCharacter, text }),
  v.object({
    type: v.literal("propose"),
    ...ofCharacter,
    text,
    does: v.optional(v.picklist(MANOEUVRES)),
    foe: v.optional(id),
  }),
  v.object({ type: v.literal("offer"), ...ofCharacter, chip, buys: v.picklist(OFFERS) }),
  v.object({ type: v.literal("buy"), ...ofCharacter, efforts: count, confidence: count }),
  v.object({ type: v.literal("withdraw"), ...ofCharacter }),

  v.object({ type: v.literal("nod"), ...ofCharacter }),
  v.object({ type: v.literal("rate"), ...ofCharacter, rating: v.picklist(RATINGS) }),
  v.object({ type: v.literal("raise"), ...ofCharacter, by: wholeNumber(1, MAX_NUMBER) }),
  v.object({ type: v.literal("deny"), ...ofCharacter }),

  v.object({
    type: v.literal("call"),
    ...openEnded,
    chip,
    text,
    reward: v.optional(v.picklist(REWARDS), "story"),
    behaviour: v.optional(behaviour),
    rounds: v.optional(v.picklist([1, 2]), 1),
    characters: v.optional(ids),
    oracle: v.optional(wholeNumber(1)),
  }),
  v.object({ type: v.literal("pay"), ...ofCharacter }),
  v.object({ type: v.literal("decline"), ...ofCharacter }),
  v.object({ type: v.literal("endCall"), ...listed }),

  v.object({
    type: v.literal("overruleOracle"),
    ...openEnded,
    oracle: wholeNumber(1),
    ruling: v.variant("field", [v.object({ field: v.literal("fate"), value: grade }), danger]),
  }),
  v.object({
    type: v.literal("overruleHand"),
    ...openEnded,
    character: id,
    ruling: v.variant("field", [
      v.object({ field: v.literal("result"), value: grade }),
      v.object({ field: v.literal("marker"), value: behaviour }),
      v.object({ field: v.picklist(["suspense", "fumble", "struck", "barred"]), value: v.boolean() }),
      danger,
    ]),
  }),
  v.object({
    type: v.literal("overruleCharacter"),
    ...openEnded,
    character: id,
    ruling: v.object({ field: v.picklist([...CHIPS, "backfire"]), value: count }),
  }),
  v.object({ type: v.literal("configure"), ...openEnded, settings: settingChanges }),

  adoptSchema,
  giveBackSchema,
  consultSchema,
  inspireSchema,
  ...FIGHT_MOVES,
  ...CAMPAIGN_MOVES,
  ...POWER_MOVES,
]);

export type Move = v.InferInput<typeof moveSchema>;
export type MoveType = Move["type"];
/** A move after validation, with its defaults filled in. */
export type ValidMove<Type extends MoveType = MoveType> = Extract<
  v.InferOutput<typeof moveSchema>,
  { type: Type }
>;
