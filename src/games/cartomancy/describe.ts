import type { Card } from "../../rules/cartomancy/cards.ts";
import { GRADES } from "../../rules/cartomancy/grades.ts";
import type { Odds } from "../../rules/cartomancy/odds.ts";
import type { HandReport, OracleReport } from "../../rules/cartomancy/report.ts";
import type { Call, Effect, HandPlay } from "../../rules/cartomancy/state.ts";
import { percent } from "../../ui/percent.ts";
import {
  behaviourName,
  bidName,
  cardImage,
  cardName,
  chipCount,
  effectName,
  sourceName,
  t,
} from "./wording.ts";

// Reports from the rules, put into words once for both the window and chat.

export interface Line {
  text: string;
  icon?: string;
}

export interface CardPicture {
  image: string;
  name: string;
  /** Set for a card that turns over when it first shows. */
  key?: string;
}

const BEST_FIRST = GRADES.toReversed();

function picture(oracle: number, card: Card | undefined): CardPicture {
  if (!card) return { image: cardImage("back"), name: t("unturned") };
  return { image: cardImage(card), name: cardName(card), key: `${oracle}-${card}` };
}

export function describeOdds(odds: Odds): object[] {
  return BEST_FIRST.map((grade) => ({
    kind: grade,
    label: t(`grade.${grade}`),
    share: odds[grade].toFixed(4),
    percent: percent(odds[grade]),
  }));
}

function playLine(play: HandPlay): Line {
  const named = play.label || play.use !== "improve" || !play.text ? play : { ...play, label: play.text };
  const words = {
    source: sourceName(named),
    card: play.card ? cardName(play.card) : "",
    text: play.use === "effect" ? effectName(play.text) : play.text || t("unnamedAction"),
  };
  return { text: t(`reading.${play.reading}`, words) };
}

function effectLine({ text, critical, by }: Effect): Line {
  return {
    icon: "effect",
    text: t(`scored.${critical ? "critical" : "special"}.${by}`, { text: effectName(text) }),
  };
}

function dangerLine({ danger, struck, strikeOverruled, highest }: HandReport): Line | false {
  const icon = struck ? "danger" : "safe";
  if (strikeOverruled) return { icon, text: t(struck ? "danger.struckByGm" : "danger.sparedByGm") };
  const key = !struck ? "safe" : highest === 0 ? "strikesNoCard" : "strikes";
  return danger > 0 && { icon, text: t(`danger.${key}`, { danger, highest }) };
}

function resultName({ result, fumble, suspense }: HandReport): string {
  return t(`result.${fumble ? "fumble" : suspense ? "suspense" : "plain"}.${result}`);
}

function handLines(hand: HandReport, { isRead, isFinal }: { isRead: boolean; isFinal: boolean }): Line[] {
  const lines = [
    ...hand.dares.map(({ text, raise }) => ({
      icon: "risk",
      text: t("line.dare", { text: text || t("unnamedDare"), raise }),
    })),
    hand.duel > 0 && { icon: "risk", text: t("line.duel", { count: hand.duel }) },
    hand.barred && { icon: "overrule", text: t("line.barred") },
    ...hand.plays.map(playLine),
    isFinal && hand.plays.length === 0 && { text: t(hand.watches ? "line.watches" : "line.sharesFate") },
    hand.lifts > 0 && { text: t("line.lifts", { count: hand.lifts }) },
    ...hand.effects.map(effectLine),
    hand.overruled && { icon: "overrule", text: t("line.overruled") },
    isRead && (isFinal || !hand.struck || hand.strikeOverruled)
      ? dangerLine(hand)
      : hand.danger > 0 && {
          icon: "danger",
          text: t(isRead ? "danger.threatens" : "danger.faces", { danger: hand.danger }),
        },
  ];
  return lines.filter((line) => line !== false);
}

/** `isFinal`: whether the character has finished, so that "would strike" becomes "strikes". */
export function describeHand(oracle: OracleReport, hand: HandReport, isFinal: boolean): object {
  const isRead = oracle.fate !== null;
  return {
    name: hand.name,
    marker: hand.marker && { icon: hand.marker, name: behaviourName(hand.marker, oracle.specialSuit) },
    result: isRead && { grade: hand.result, name: resultName(hand) },
    cards: hand.plays.map(({ card }) => picture(oracle.id, card)),
    lines: handLines(hand, { isRead, isFinal: isRead && isFinal }),
  };
}

function fateWhy({ why, trump }: OracleReport): string {
  return why === "joker" || why === "noCards" || why === "overruled"
    ? t(`why.${why}`)
    : t(`why.${trump}.${why}`);
}

function groupDanger({ danger, endangered, highest }: OracleReport): Line | false {
  if (danger === 0) return false;
  if (endangered) return { icon: "danger", text: t("danger.groupExposed", { danger }) };
  return { icon: "safe", text: t("danger.groupSafe", { danger, highest }) };
}

export function describeFate(oracle: OracleReport, unturned = 0): object {
  const { id, fate, stakes, bid, danger } = oracle;
  const shownStakes = BEST_FIRST.filter((grade) => stakes[grade] && (!fate || grade === fate));
  return {
    id,
    title: oracle.title,
    bid: bidName(oracle),
    trump: oracle.trump,
    danger: danger > 0 && t("danger.rating", { danger }),
    cards: [...oracle.drawn, ...Array<undefined>(unturned)].map((card) => picture(id, card)),
    forfeits: bid < 0 && t("line.forfeits", { count: -bid }),
    verdict: fate && {
      grade: fate,
      name: t(`grade.${fate}`),
      why: fateWhy(oracle),
      danger: groupDanger(oracle),
    },
    stakes: shownStakes.map((grade) => ({ icon: grade, text: t(`stake.${grade}`, { text: stakes[grade] }) })),
  };
}

export function describeCall({ chip, text, reward, behaviour, callees }: Call, isOver: boolean): object {
  const payers = callees.filter(({ paid }) => paid > 0);
  const lines = [
    text,
    reward !== "story" && t(`call.reward.${reward}`),
    behaviour && t("call.limited", { behaviour: behaviourName(behaviour) }),
    ...payers.map(({ name, paid }) => t("call.paid", { name, chips: chipCount(chip, paid) })),
    isOver && payers.length === 0 && t("call.nobodyPaid"),
  ];
  return { chip, heading: t(`call.heading.${chip}`), lines: lines.filter(Boolean) };
}
