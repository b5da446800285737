import { packagePath } from "../../foundry/build.ts";
import { say, type Words } from "../../foundry/text.ts";
import { isJoker, rankOf, suitOf, type Card } from "../../rules/cartomancy/cards.ts";
import type { Behaviour, Chip } from "../../rules/cartomancy/character.ts";
import type { Trump } from "../../rules/cartomancy/grades.ts";
import type { Claim, Tactic } from "../../rules/cartomancy/state.ts";

/** Words one of Cartomancy's own keys. */
export function t(key: string, words?: Words): string {
  return say(`BLACKHAND.cartomancy.${key}`, words);
}

/** Picks between a key's `one` and `other` forms. */
export function tCount(key: string, count: number, words: Words = {}): string {
  return t(`${key}.${Math.abs(count) === 1 ? "one" : "other"}`, { count, ...words });
}

export function cardImage(card: Card | "back"): string {
  return packagePath(`assets/cards/${card}.svg`);
}

export function cardName(card: Card): string {
  return isJoker(card) ? t("joker") : t(`card.${suitOf(card)}`, { rank: t(`rank.${rankOf(card)}`) });
}

function specialName(specialSuit: string): string {
  return specialSuit || t("unnamedSpecial");
}

export function trumpName(trump: Trump, specialSuit: string): string {
  return t(`trump.${trump}`, { special: specialName(specialSuit) });
}

export function behaviourName(behaviour: Behaviour, specialSuit = ""): string {
  return t(`behaviour.${behaviour}`, { special: specialName(specialSuit) });
}

export function bidName({
  bid,
  trump,
  specialSuit,
}: {
  bid: number;
  trump: Trump;
  specialSuit: string;
}): string {
  return tCount(`bid.${trump}`, bid, { special: specialName(specialSuit) });
}

export function chipCount(chip: Chip, count: number): string {
  return tCount(`chipCount.${chip}`, count);
}

/** Names where an Outcome card comes from: "Stealth", "Risk", "Wild card: destroy Rope". */
export function sourceName({
  source,
  wild,
  label,
}: Pick<Claim, "wild"> & { source: string; label: string }): string {
  if (wild === "wound") return t("wild.wound", { name: behaviourName(label as Behaviour) });
  if (wild) return t(`wild.${wild}`, { name: label });
  return label || t(`source.${source}`);
}

export function effectName({ text, tactic }: { text: string; tactic?: Tactic }): string {
  if (tactic) return t(`tactic.${tactic.does}`, { foe: tactic.foeName });
  return text || t("unnamedEffect");
}
