import * as v from "valibot";
import { wholeNumber } from "../../input.ts";
import { JOKER_HEIGHT, SUITED_CARDS } from "../cards.ts";
import { CONDITIONS } from "../conditions.ts";
import { DAMAGE_KINDS, FOE_CLASSES } from "../fight/foe.ts";
import { TRUMPS } from "../grades.ts";
import {
  behaviour,
  bid,
  consequenceEntries,
  count,
  flag,
  id,
  ids,
  listed,
  MAX_NUMBER,
} from "./schema-parts.ts";
import { ofCharacter, openEnded } from "./schema-parts.ts";

export const MAX_FOES = 40;
export const FOE_RULINGS = ["leader", "hidden", "gone"] as const;

const one = v.optional(wholeNumber(1, MAX_NUMBER), 1);
const height = wholeNumber(1, JOKER_HEIGHT);
const chips = wholeNumber(0);
/** A plain number is a full pool. */
const pool = v.union([
  v.pipe(
    chips,
    v.transform((max) => ({ value: max, max })),
  ),
  v.pipe(
    v.object({ value: chips, max: chips }),
    v.check(({ value, max }) => value <= max),
  ),
]);

const terrorRow = v.object({
  ...consequenceEntries,
  low: height,
  high: height,
  text: v.optional(v.string(), ""),
  targets: one,
  reinforcements: v.optional(count, 0),
});

const foe = v.object({
  /** Given for a foe with a sheet, which is then read afresh for each move. */
  id: v.optional(id),
  name: v.string(),
  hidden: flag,
  class: v.optional(v.picklist(FOE_CLASSES), "mook"),
  level: v.optional(count, 0),
  valor: bid,
  valorIfSeveral: v.optional(v.nullable(bid), null),
  efforts: pool,
  armour: v.optional(pool, 0),
  confidence: v.optional(pool, 0),
  damage: v.optional(count, 1),
  damageKind: v.optional(v.picklist(DAMAGE_KINDS), "damage"),
  targets: one,
  attacks: one,
  quirk: v.optional(v.picklist(["", ...SUITED_CARDS]), ""),
  terrorTable: v.optional(v.array(terrorRow), []),
  conditions: v.optional(v.array(v.object({ kind: v.picklist(CONDITIONS), rounds: count, quality: id })), []),
});

/** The moves of fights, and of taking harm. */
export const FIGHT_MOVES = [
  /** Starts a fight, or adds to the one under way. */
  v.object({
    type: v.literal("fight"),
    ...openEnded,
    foes: v.array(foe),
    characters: v.optional(ids),
    surprise: flag,
    breaksAt: v.optional(count, 0),
  }),
  /** With no bid or danger, the foes' suggestion is taken. */
  v.object({
    type: v.literal("round"),
    ...listed,
    trump: v.picklist(TRUMPS),
    bid: v.optional(bid),
    danger: v.optional(count),
  }),
  v.object({ type: v.literal("target"), ...ofCharacter, foe: id }),
  v.object({ type: v.literal("wield"), ...ofCharacter, weapon: id }),
  v.object({ type: v.literal("engage"), ...ofCharacter, engaged: v.boolean() }),
  v.object({
    type: v.literal("direct"),
    ...listed,
    foe: id,
    field: v.picklist(FOE_RULINGS),
    value: v.boolean(),
  }),
  v.object({ type: v.literal("cancel"), ...listed, foe: id, card: id }),
  v.object({ type: v.literal("breakTie"), ...listed, unlucky: id }),
  v.object({ type: v.literal("apply"), ...listed }),
  v.object({ type: v.literal("endFight"), ...listed }),

  v.object({ type: v.literal("absorb"), ...ofCharacter, armour: ids }),
  v.object({ type: v.literal("wound"), ...ofCharacter, behaviour }),
  v.object({ type: v.literal("death"), ...ofCharacter, verdict: v.picklist(["dies", "catLife", "spared"]) }),
  /** `target` is a character or a foe of the fight. */
  v.object({ type: v.literal("inflict"), ...openEnded, target: id, toll: v.object(consequenceEntries) }),
  v.object({ type: v.literal("lift"), ...listed, target: id, condition: v.picklist(CONDITIONS) }),
] as const;
