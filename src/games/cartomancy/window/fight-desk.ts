import { MAX_BID, MIN_BID } from "../../../rules/cartomancy/fate.ts";
import type { FightView } from "../../../rules/cartomancy/fight/view.ts";
import { MAX_NUMBER } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { oracleOdds } from "../../../rules/cartomancy/readers.ts";
import { moveButton, type Panel, type Row } from "../../../ui/controls.ts";
import { describeOdds } from "../describe.ts";
import { bidName, t } from "../wording.ts";
import { cardName } from "../../../ui/playing-cards.ts";
import { pickTrump } from "./composer.ts";
import { buttonsOf, optionsOf, stepper, toggle, type Desk } from "./desk.ts";
import { describeFightSetup } from "./fight-setup.ts";

function foeNamed({ foes }: FightView, id: string): string {
  return foes.find((foe) => foe.id === id)?.name ?? "";
}

/** The foes suggest the terms. Whatever the GM adds for numbers or anything else stays for the fight. */
function describeNextRound(desk: Desk, fight: FightView): object | false {
  const { view } = desk;
  const [option] = optionsOf(view, "round");
  if (!option || !fight.counsel || fight.counsel.areBeaten || fight.phase !== "ready") return false;
  const round = `${fight.id} ${fight.round}`;
  const { trump, suits, specials } = pickTrump(desk, `style ${round}`, { usual: fight.trump });
  const bid = stepper(desk, `bid ${round}`, t("fight.bid"), {
    start: fight.counsel.bid + fight.adjustment.bid,
    min: MIN_BID,
    max: MAX_BID,
  });
  const danger = stepper(desk, `danger ${round}`, t("field.danger"), {
    start: fight.counsel.danger + fight.adjustment.danger,
    min: 0,
    max: MAX_NUMBER,
  });
  const terms = { trump: trump === "random" ? fight.trump : trump, bid: bid.value, danger: danger.value };
  const label = t("fight.beginRound", {
    round: fight.round + 1,
    bid: bidName({ ...terms, ...view.settings }),
  });
  return {
    ...{ suits, specials, rows: [bid.row, danger.row] },
    odds: view.deck.length >= MAX_BID && describeOdds(oracleOdds({ ...terms, deck: view.deck })),
    button: {
      ...moveButton({ ...option, move: { ...option.move, ...terms } }, label, { primary: true }),
      name: "round",
    },
  };
}

function describeSummary(desk: Desk, fight: FightView): Panel[] {
  if (fight.phase !== "summary") return [];
  const nameOf = (id: string): string => fight.fighters.find(({ character }) => character === id)?.name ?? "";
  const tied = buttonsOf(desk, "breakTie", undefined, ({ unlucky }) => ({
    label: t("fight.takesIt", { name: nameOf(unlucky) }),
  }));
  if (tied.length > 0)
    return [{ heading: t("fight.tie"), lines: [{ text: t("fight.aboutTie") }], buttons: tied }];
  const buttons = buttonsOf(desk, "apply", undefined, () => ({ label: t("fight.apply"), primary: true }));
  return [{ lines: [{ text: t("fight.aboutApply") }], buttons }];
}

function describeCancels(desk: Desk, fight: FightView): Panel[] {
  return fight.foes.flatMap(({ id, name }) => {
    const buttons = buttonsOf(desk, "cancel", undefined, ({ foe, card }) => {
      return (
        foe === id && {
          label: cardName(card),
          description: t("fight.cancelCard", { foe: name, card: cardName(card) }),
        }
      );
    });
    return buttons.length > 0
      ? [{ lines: [{ icon: "confidence", text: t("fight.mayCancel", { foe: name }) }], buttons }]
      : [];
  });
}

function describeCast(desk: Desk, fight: FightView): Row[] {
  const foes = fight.foes.map(({ id, name }) => ({
    label: name,
    buttons: buttonsOf(desk, "direct", undefined, ({ foe, field, value }, { reason }) => {
      const label = t(`fight.${field}`);
      return (
        foe === id &&
        !reason && {
          label,
          pressed: !value,
          description: t("gm.setTo", { field: foeNamed(fight, foe), value: label }),
        }
      );
    }),
  }));
  const heroes = fight.fighters.map(({ character, name }) => ({
    label: name,
    buttons: buttonsOf(desk, "engage", character, ({ engaged }) => {
      const label = t("fight.engaged");
      return { label, pressed: !engaged, description: t("gm.setTo", { field: name, value: label }) };
    }),
  }));
  return [...foes, ...heroes, { heading: t("fight.more") }, ...describeFightSetup(desk)];
}

/** The GM's side of a fight, apart from the controls of its open oracles. */
export function describeFightTab(desk: Desk): object {
  const { fight } = desk.view;
  if (!fight) return { rows: describeFightSetup(desk) };
  const { areBeaten = false, mayBreak = false } = fight.counsel ?? {};
  const cast = toggle(desk, `cast ${fight.id}`, t("fight.cast"));
  const ending = (primary: boolean): Panel["buttons"] =>
    buttonsOf(
      desk,
      "endFight",
      undefined,
      (_move, { reason }) => !reason && { label: t("fight.end"), primary },
    );
  const isEnding = fight.phase === "ready" && (areBeaten || mayBreak);
  const prompt = {
    lines: [{ text: t(areBeaten ? "fight.beaten" : "fight.mayBreak") }],
    buttons: ending(areBeaten),
  };
  return {
    steps: [...describeSummary(desk, fight), ...(isEnding ? [prompt] : [])],
    nextRound: describeNextRound(desk, fight),
    afterwards: describeCancels(desk, fight),
    rows: [
      { buttons: [cast.button, ...(isEnding ? [] : ending(false))] },
      ...(cast.on ? describeCast(desk, fight) : []),
    ],
  };
}
