import * as v from "valibot";
import { wholeNumber } from "../../input.ts";
import { SUITS } from "../cards.ts";
import { MANOEUVRES } from "../fight/fight.ts";
import { FOE_POOLS } from "../fight/foe.ts";
import { TRUMPS } from "../grades.ts";
import { chip, count, flag, id, ids, MAX_NUMBER, name, ofCharacter } from "../moves/schema-parts.ts";
import { openEnded, story, text } from "../moves/schema-parts.ts";
import { NEEDS } from "../outcome.ts";
import { factorEntries } from "./costs.ts";
import { KING, LOWEST_TRIGGER, QUALITY_KINDS, THREAD_STEPS } from "./power.ts";

const amount = v.optional(count, 0);
const step = wholeNumber(0, THREAD_STEPS - 1);
const effect = v.optional(v.picklist(["", ...MANOEUVRES]), "");
const composed = { ...openEnded, character: id };
const ofPower = { ...ofCharacter, power: id };
const foe = v.optional(id);
const triggered = { name, trigger: wholeNumber(LOWEST_TRIGGER, KING), damage: amount, effect, notes: story };

/** What makes a new quality a power. */
export const qualityPower = v.object({
  kind: v.picklist(QUALITY_KINDS),
  damage: amount,
  steps: v.optional(v.pipe(v.array(name), v.maxLength(THREAD_STEPS)), []),
  notes: story,
});

/** Where a price is in chips of any colour, `efforts` is how many of them the player would pay in Efforts. */
export const POWER_MOVES = [
  v.object({
    type: v.literal("cast"),
    ...composed,
    power: id,
    text,
    words: wholeNumber(1, MAX_NUMBER),
    targets: amount,
    ...factorEntries,
    efforts: amount,
    /** A spell at foes is harmful whatever this says. */
    harmful: flag,
    foes: v.optional(ids, []),
    effect,
  }),
  v.object({
    type: v.literal("summon"),
    ...composed,
    power: id,
    quality: id,
    pentacle: flag,
    efforts: amount,
  }),
  v.object({ type: v.literal("banish"), ...composed, power: id, quality: id }),
  v.object({ type: v.literal("upkeep"), ...ofPower, chip }),
  v.object({ type: v.literal("release"), ...ofPower }),
  v.object({ type: v.literal("shatter"), ...ofPower }),

  v.object({ type: v.literal("fire"), ...ofPower, foe }),
  /** Improves the kata `power`, or else learns a new one in the martial art `art`. */
  v.object({ type: v.literal("train"), ...composed, art: id, power: v.optional(id), ...triggered }),
  v.object({ type: v.literal("parry"), ...ofCharacter, feat: count, pool: v.picklist(FOE_POOLS) }),

  v.object({ type: v.literal("attune"), ...composed, picks: v.array(v.object({ power: id, step })) }),
  v.object({ type: v.literal("focus"), ...ofPower, step, does: v.optional(v.picklist(MANOEUVRES)), foe }),
  v.object({ type: v.literal("rage"), ...ofPower, step }),
  v.object({ type: v.literal("endRage"), ...ofCharacter }),
  v.object({ type: v.literal("recover"), ...ofCharacter }),

  v.object({ type: v.literal("mutate"), ...ofPower, chip, grade: v.picklist(["success", "triumph"]) }),
  v.object({ type: v.literal("screen"), ...ofCharacter, applies: v.boolean() }),

  v.object({ type: v.literal("shop"), ...composed, implants: v.array(v.object(triggered)) }),
  v.object({ type: v.literal("force"), ...ofPower, foe }),

  v.object({
    type: v.literal("charge"),
    ...ofPower,
    suit: v.picklist(SUITS),
    use: v.picklist(["improve", "effect"]),
  }),
  v.object({
    type: v.literal("build"),
    ...composed,
    name,
    notes: story,
    charges: v.object({ hearts: amount, diamonds: amount, spades: amount, clubs: amount }),
  }),

  /** With a `power` of "", nothing is waited for. */
  v.object({ type: v.literal("await"), ...ofPower }),
  v.object({ type: v.literal("unstall"), ...ofPower }),

  v.object({
    type: v.literal("grant"),
    ...ofCharacter,
    /** Power words that the GM adds to a spell, or 1 for a psionic's imperfect conditions. */
    extra: v.optional(wholeNumber(0, 2), 0),
    need: v.optional(v.picklist(NEEDS)),
    trump: v.optional(v.picklist(TRUMPS)),
  }),
  v.object({ type: v.literal("refuse"), ...ofCharacter }),
  v.object({ type: v.literal("retract"), ...ofCharacter }),
] as const;
