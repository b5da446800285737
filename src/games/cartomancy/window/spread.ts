import { CHIPS } from "../../../rules/cartomancy/character.ts";
import type { OracleReport } from "../../../rules/cartomancy/report.ts";
import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import type { HandView, OracleView, View } from "../../../rules/cartomancy/view.ts";
import { choiceButton, type Button } from "../../../ui/controls.ts";
import { percent } from "../../../ui/percent.ts";
import { portraitOf } from "../characters.ts";
import { conditionName } from "../describe-fight.ts";
import { describeCall, describeFate, describeHand, describeOdds } from "../describe.ts";
import { behaviourName, chipCount, t, tCount } from "../wording.ts";
import { cardImage } from "../../../ui/playing-cards.ts";
import { optionsOf } from "./desk.ts";
import { describeFight } from "./fight-roster.ts";

export function describeChips(character: CharacterView): object[] {
  const chips = CHIPS.map((chip) => ({ icon: chip, text: chipCount(chip, character[chip].value) }));
  const { backfire, wounds, conditions } = character;
  return [
    ...chips,
    ...(backfire > 0 ? [{ icon: "backfire", text: tCount("backfires", backfire) }] : []),
    ...wounds.map((behaviour) => ({
      icon: "wound",
      text: t("woundTo", { behaviour: behaviourName(behaviour) }),
    })),
    ...(character.raging ? [{ icon: "danger", text: t("powers.rage.status") }] : []),
    ...conditions.map((condition) => ({ icon: "risk", text: conditionName(condition) })),
  ];
}

function actFor(character: string, name: string): Button {
  return choiceButton("actingFor", character, t("gm.actFor"), { description: t("gm.actForName", { name }) });
}

function describeOpen(view: View, oracle: OracleView, isGm: boolean): object {
  const { odds, danger } = oracle;
  const hasSecrets =
    optionsOf(view, "showStakes", oracle.id).length > 0 && Object.values(oracle.stakes).some(Boolean);
  const describeRow = (hand: HandView): object => ({
    ...describeHand(oracle, hand, hand.status === "done"),
    portrait: portraitOf(hand.character),
    locked: true,
    status: (oracle.fate || hand.ask) && hand.status !== "done" && t(`status.${hand.status}`),
    actFor: isGm && actFor(hand.character, hand.name),
  });
  return {
    fate: {
      ...describeFate(oracle, oracle.fateCardsLeft),
      secrecy: hasSecrets && t("stakesHidden"),
      odds: odds && describeOdds(odds),
      dangerOdds: odds && danger > 0 && t("danger.odds", { percent: percent(odds.dangerStrikes), danger }),
    },
    hands: oracle.hands.map(describeRow),
  };
}

function describeClosed(oracle: OracleReport): object {
  const hands = oracle.hands.map((hand) => ({
    ...describeHand(oracle, hand, true),
    portrait: portraitOf(hand.character),
  }));
  return { isClosed: true, fate: describeFate(oracle), hands };
}

function describeMember(view: View, character: CharacterView, isGm: boolean): object {
  const { id, name, marker } = character;
  return {
    name,
    portrait: portraitOf(id),
    marker: marker && { icon: marker, name: behaviourName(marker, view.settings.specialSuit) },
    status: character.harm
      ? t(`harm.status.${character.harm.stage}`)
      : t("growth.standing", { level: character.level, count: character.experience }),
    chips: describeChips(character),
    lines:
      view.settings.groupQualities && character.level === 1 && !view.fight
        ? character.qualityNames.map((text) => ({ icon: "quality", text }))
        : [],
    actFor: isGm && actFor(id, name),
  };
}

/** The middle of the table, which everyone sees alike. */
export function describeSpread(view: View, isGm: boolean): object {
  const open = view.oracles.map((oracle) => describeOpen(view, oracle, isGm));
  const isIdle = open.length === 0;
  const apart = view.closedApart.length > 0 || !isIdle || !view.last ? view.closedApart : [view.last];
  const closed = view.fight ? (isIdle && view.fight.summary?.oracles) || [] : apart;
  return {
    call: view.call && describeCall(view.call, false),
    fight: view.fight && describeFight(view.fight),
    oracles: [...open, ...closed.map(describeClosed)],
    isSplit: open.length + closed.length > 1,
    welcome: isIdle && !view.last && !view.fight && { back: cardImage("back") },
    party: view.characters
      .filter(
        ({ id, inOracle, seats }) =>
          !inOracle && (seats.length > 0 || view.fight?.fighters.some(({ character }) => character === id)),
      )
      .map((character) => describeMember(view, character, isGm)),
    deck: t("deckNote", { count: view.deck.length }),
  };
}
