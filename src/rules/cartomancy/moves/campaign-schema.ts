import * as v from "valibot";
import { hasRepeats, wholeNumber } from "../../input.ts";
import { COLOURS, SUITS } from "../cards.ts";
import { DEEDS } from "../character.ts";
import { bulkEntries, forfeitedSchema } from "../creation.ts";
import { MAX_IMPACT, WEAPON_MAKES } from "../gear.ts";
import { qualityPower } from "../powers/schema.ts";
import { VULNERABILITY_COUNT } from "../settings.ts";
import { behaviour, chip, count, flag, id, ids, listed, name, story } from "./schema-parts.ts";
import { ofCharacter, openEnded, text } from "./schema-parts.ts";

export const MAX_ITEMS = 40;
export const RESTS = ["meal", "sleep", "bedRest", "nursedRest", "week", "fortnight"] as const;
export const XP_REASONS = ["fight", "idea", "role", "bravery"] as const;
const TEMPTATION_ANSWERS = ["succumb", "resist"] as const;

const qualityEntries = { colour: v.picklist(COLOURS), suit: v.optional(v.picklist(SUITS)) };
const quality = v.object({ name, ...qualityEntries, power: v.optional(qualityPower) });
const gear = v.object({
  name,
  ...bulkEntries,
  impact: v.optional(wholeNumber(0, MAX_IMPACT), 0),
  make: v.optional(v.picklist(WEAPON_MAKES), "plain"),
  ranged: flag,
  area: flag,
  armour: v.optional(v.picklist(["none", "light", "heavy"]), "none"),
});

const hero = v.object({
  concept: story,
  background: story,
  motive: story,
  ties: story,
  forfeited: forfeitedSchema,
  specialSuit: flag,
  qualities: v.optional(v.pipe(v.array(quality), v.maxLength(MAX_ITEMS)), []),
  gear: v.optional(v.pipe(v.array(gear), v.maxLength(MAX_ITEMS)), []),
});

const vulnerability = wholeNumber(0, VULNERABILITY_COUNT - 1);
const ranking = v.pipe(
  v.array(wholeNumber(1, VULNERABILITY_COUNT)),
  v.length(VULNERABILITY_COUNT),
  v.check((values) => !hasRepeats(values)),
);
/** The id of a new character or quality. Where there are sheets, the referee chooses it. */
const newId = { id: v.optional(id) };

/** The moves of making heroes, and of all that happens between oracles. */
export const CAMPAIGN_MOVES = [
  /** With no `hero`, the character starts with a name alone. */
  v.object({ type: v.literal("join"), ...listed, ...newId, text: name, hero: v.optional(hero) }),
  v.object({
    type: v.literal("pickQuality"),
    ...ofCharacter,
    ...newId,
    text: name,
    ...qualityEntries,
    power: v.optional(qualityPower),
  }),

  v.object({ type: v.literal("initiative"), ...listed }),
  v.object({ type: v.literal("suddenly"), ...listed, behaviour }),
  v.object({ type: v.literal("reach"), ...ofCharacter }),
  v.object({ type: v.literal("calm"), ...listed }),

  v.object({ type: v.literal("rest"), ...listed, kind: v.picklist(RESTS), characters: v.optional(ids) }),
  v.object({ type: v.literal("repair"), ...ofCharacter, gear: id }),
  v.object({
    type: v.literal("take"),
    ...ofCharacter,
    boon: v.picklist(["chip", "healing", "deed"]),
    choice: id,
  }),
  v.object({ type: v.literal("endScene"), ...listed }),
  v.object({ type: v.literal("newDay"), ...listed }),
  v.object({ type: v.literal("newNight"), ...listed }),
  v.object({ type: v.literal("newAdventure"), ...listed }),

  v.object({ type: v.literal("lapse"), ...ofCharacter }),
  v.object({ type: v.literal("lend"), ...ofCharacter, chip }),
  v.object({ type: v.literal("spend"), ...ofCharacter, on: v.picklist(["result", "card"]) }),
  v.object({ type: v.literal("luck"), ...listed, good: v.boolean(), seat: id }),
  v.object({ type: v.literal("dismiss"), ...listed, prompt: wholeNumber(1) }),

  v.object({ type: v.literal("rank"), ...openEnded, character: id, values: ranking }),
  v.object({
    type: v.literal("swap"),
    ...openEnded,
    character: id,
    first: vulnerability,
    second: vulnerability,
  }),
  v.object({
    type: v.literal("tempt"),
    ...openEnded,
    vulnerability,
    threshold: count,
    characters: v.optional(ids),
  }),
  v.object({
    type: v.literal("respond"),
    ...ofCharacter,
    answer: v.picklist(TEMPTATION_ANSWERS),
    /** What resisting costs, or what succumbing earns. */
    currency: v.optional(v.picklist(["efforts", "confidence", "backfire"])),
  }),

  v.object({ type: v.literal("tick"), ...ofCharacter, deed: v.picklist(DEEDS), done: v.boolean() }),
  v.object({ type: v.literal("treat"), ...ofCharacter }),
  v.object({ type: v.literal("award"), ...ofCharacter, reason: v.picklist(XP_REASONS) }),
  v.object({
    type: v.literal("levelUp"),
    ...openEnded,
    ...newId,
    character: id,
    enemy: text,
    weakness: text,
    quality,
    /** `of` is the id of a quality owned before this level. A martial art takes the specialisation's place. */
    specialisation: v.object({ of: id, name }),
    contact: text,
    talent: text,
  }),
  v.object({ type: v.literal("contact"), ...ofCharacter, milestone: count }),
  v.object({ type: v.literal("talent"), ...ofCharacter, milestone: count, chip: v.optional(chip) }),
  v.object({ type: v.literal("overuse"), ...ofCharacter, milestone: count, overused: v.boolean() }),
  v.object({ type: v.literal("weakness"), ...ofCharacter, applies: v.boolean() }),
] as const;
