import { rankOf, type Card } from "../cards.ts";

/** What a quirk does. The fight reads these traits and never asks which card it was. */
export interface Quirk {
  /** The name of its description. */
  key: string;
  extraDamage?: number;
  leastDamage?: number;
  damageFactor?: number;
  extraArmour?: number;
  selfDamage?: number;
  takesHalf?: boolean;
  immuneToRanged?: boolean;
  hurtsFallen?: boolean;
  barsSpecialisations?: boolean;
  neverMisses?: boolean;
  cancelsFreely?: boolean;
  drawsForEffect?: boolean;
  lowersBid?: boolean;
  picksOnWeakest?: boolean;
  revives?: boolean;
  poisons?: boolean;
  reflectsMelee?: boolean;
  returnsLastBlow?: boolean;
  duels?: boolean;
}

/** C45, by card or else by rank. */
const QUIRKS: Record<string, Quirk> = {
  "10": { key: "hardHitting", extraDamage: 1 },
  "9": { key: "wellArmoured", extraArmour: 2 },
  "8": { key: "armoured", extraArmour: 1 },
  KH: { key: "tough", takesHalf: true },
  QH: { key: "elusive", immuneToRanged: true },
  JH: { key: "merciless", hurtsFallen: true },
  "7H": { key: "brawny", leastDamage: 2 },
  AH: { key: "giant", damageFactor: 2 },
  KD: { key: "masterful", barsSpecialisations: true },
  QD: { key: "unerring", neverMisses: true },
  JD: { key: "tricky", cancelsFreely: true },
  AD: { key: "flamboyant", drawsForEffect: true },
  KS: { key: "mounting", lowersBid: true },
  QS: { key: "treacherous", picksOnWeakest: true },
  JS: { key: "undying", revives: true },
  AS: { key: "reckless", extraDamage: 2, selfDamage: 1 },
  KC: { key: "venomous", poisons: true },
  QC: { key: "thorny", reflectsMelee: true },
  JC: { key: "rigged", returnsLastBlow: true },
  AC: { key: "challenger", duels: true },
};

export function quirkFor(card: Card): Quirk {
  return QUIRKS[card] ?? QUIRKS[rankOf(card)] ?? { key: card ? "flavour" : "none" };
}
