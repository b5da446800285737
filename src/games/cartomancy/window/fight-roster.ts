import type { FightView, FoeView } from "../../../rules/cartomancy/fight/view.ts";
import type { Line } from "../../../ui/controls.ts";
import { conditionName, summaryLines } from "../describe-fight.ts";
import { quirkText } from "../library/quirks.ts";
import { t } from "../wording.ts";

function foeFacts({ secrets }: FoeView): Line[] {
  if (!secrets) return [];
  const { efforts, armour, confidence } = secrets;
  const pools = [
    { icon: "efforts", text: t("fight.pool.efforts", { ...efforts }) },
    armour.max > 0 && { icon: "safe", text: t("fight.pool.armour", { ...armour }) },
    confidence.max > 0 && { icon: "confidence", text: t("fight.pool.confidence", { ...confidence }) },
  ];
  return pools.filter((pool) => pool !== false);
}

function describeFoe(foe: FoeView): object {
  const { name, leader, gone, standing, conditions, secrets } = foe;
  const tags = [leader && t("fight.leader"), secrets?.hidden && t("fight.hidden"), gone && t("fight.gone")];
  return {
    name,
    standing,
    tags: [...tags, ...conditions.map(conditionName)].filter(Boolean),
    chips: standing && foeFacts(foe),
    quirk: standing && secrets?.quirk && quirkText(secrets.quirk),
  };
}

/** The round, what it came to, and the foes that this seat may see. */
export function describeFight({ round, phase, advantage, foes, summary }: FightView): object {
  const lines = summary && summaryLines(summary);
  return {
    heading:
      round === 0 ? t("fight.begins") : t(phase === "ready" ? "fight.afterRound" : "fight.round", { round }),
    advantage: advantage && phase === "ready" && t("entry.advantage"),
    summary: lines && (lines.length > 0 ? lines : [{ text: t("fight.nothing") }]),
    foes: foes.map(describeFoe),
  };
}
