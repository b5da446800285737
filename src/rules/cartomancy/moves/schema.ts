import * as v from "valibot";
import { hasRepeats, wholeNumber } from "../../input.ts";
import { BEHAVIOURS, CHIPS } from "../character.ts";
import { MAX_BID, MIN_BID } from "../fate.ts";
import { GRADES, TRUMPS } from "../grades.ts";
import { NEEDS, USES } from "../outcome.ts";
import { settingChanges } from "../settings.ts";
import { CLAIM_SOURCES, OFFERS, REWARDS, WILDS } from "../state.ts";

const MAX_TEXT_LENGTH = 300;
export const MAX_NAME_LENGTH = 80;
export const MAX_NUMBER = 99;
export const RATINGS = [...NEEDS, "free", "oneChip", "twoChips"] as const;

const id = v.string();
const count = wholeNumber(0, MAX_NUMBER);
const text = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(MAX_TEXT_LENGTH)), "");
const characters = v.pipe(
  v.array(id),
  v.check((ids) => !hasRepeats(ids)),
);
const chip = v.picklist(CHIPS);
const behaviour = v.picklist(BEHAVIOURS);
const grade = v.picklist(GRADES);

/** A listed move carries `at`, the choice it answers. An open-ended one may. */
const listed = { at: v.string() };
const openEnded = { at: v.optional(v.string()) };
const ofOracle = { ...listed, oracle: wholeNumber(1) };
const ofCharacter = { ...listed, character: id };

const danger = v.object({ field: v.literal("danger"), value: count });

/** Every move of the game. */
export const moveSchema = v.variant("type", [
  v.object({
    type: v.literal("join"),
    ...listed,
    text: v.pipe(v.string(), v.trim(), v.maxLength(MAX_NAME_LENGTH)),
    id: v.optional(id),
  }),
  v.object({ type: v.literal("mark"), ...ofCharacter, behaviour }),
  v.object({ type: v.literal("leave"), ...ofCharacter }),

  v.object({
    type: v.literal("open"),
    ...openEnded,
    trump: v.picklist(TRUMPS),
    bid: wholeNumber(MIN_BID, MAX_BID),
    danger: v.optional(count, 0),
    characters: v.optional(characters),
    title: text,
    stakes: v.optional(v.object({ triumph: text, success: text, failure: text }), {}),
    /** Turns the Fate cards in the same move. */
    draw: v.optional(v.boolean(), false),
  }),
  v.object({ type: v.literal("draw"), ...ofOracle }),
  v.object({ type: v.literal("turn"), ...ofOracle }),
  v.object({ type: v.literal("deal"), ...ofOracle }),
  v.object({ type: v.literal("close"), ...ofOracle }),

  v.object({
    type: v.literal("claim"),
    ...ofCharacter,
    source: v.picklist(CLAIM_SOURCES),
    use: v.picklist(USES),
    wild: v.optional(v.picklist(WILDS)),
    using: v.optional(id),
    text: v.optional(v.unwrap(text)),
  }),
  v.object({ type: v.literal("stand"), ...ofCharacter }),
  v.object({ type: v.literal("resume"), ...ofCharacter }),
  v.object({ type: v.literal("duel"), ...ofCharacter }),
  v.object({ type: v.literal("dare"), ...ofCharacter, text }),
  v.object({ type: v.literal("propose"), ...ofCharacter, text }),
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
    characters: v.optional(characters),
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
  v.object({ type: v.literal("newNight"), ...listed }),
]);

export type Move = v.InferInput<typeof moveSchema>;
export type MoveType = Move["type"];
/** A move after validation, with its defaults filled in. */
export type ValidMove<Type extends MoveType = MoveType> = Extract<
  v.InferOutput<typeof moveSchema>,
  { type: Type }
>;
