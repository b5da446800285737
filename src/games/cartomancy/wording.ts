import { wordingOf } from "../../foundry/text.ts";
import type { Behaviour, Chip } from "../../rules/cartomancy/character.ts";
import type { Trump } from "../../rules/cartomancy/grades.ts";
import type { Claim, Tactic } from "../../rules/cartomancy/state.ts";

export const { t, tCount } = wordingOf("cartomancy");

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
