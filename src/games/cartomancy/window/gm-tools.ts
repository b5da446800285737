import { BEHAVIOURS, CHIPS } from "../../../rules/cartomancy/character.ts";
import type { Ruling } from "../../../rules/cartomancy/events.ts";
import { GRADES } from "../../../rules/cartomancy/grades.ts";
import { MAX_NUMBER } from "../../../rules/cartomancy/moves/schema-parts.ts";
import {
  CHOICES,
  MAX_LABEL_LENGTH,
  POWER_SWITCHES,
  SWITCHES,
  type Settings,
} from "../../../rules/cartomancy/settings.ts";
import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import type { OracleView } from "../../../rules/cartomancy/view.ts";
import { asStepper, moveButton, pressedIf, type Row } from "../../../ui/controls.ts";
import { rulingValue } from "../chat.ts";
import { campaignRow } from "../powers/campaigns.ts";
import { behaviourName, bidName, t } from "../wording.ts";
import { pickCharacters } from "./composer.ts";
import { handOf, pickOne, type Desk } from "./desk.ts";

/** The settings that are picked from a row of buttons. */
type Chosen = Exclude<keyof Settings, "specialSuit" | "vulnerabilities">;

const CALL_SECONDS = [0, 5, 10, 20];
const POWER_SETTINGS = [...Object.keys(POWER_SWITCHES), "picksAccumulate", "risingPsychosis", "specialUse"];

export function describeCallTool(desk: Desk): Row[] {
  const { view } = desk;
  const reward = pickOne(desk, "reward", ["story", "bid", "special", "critical"], (each) => ({
    label: t(`gm.reward.${each}`),
  }));
  const limit = pickOne(desk, "limit", ["any", ...BEHAVIOURS], (each) =>
    each === "any"
      ? { label: t("gm.anyBehaviour") }
      : { label: behaviourName(each, view.settings.specialSuit), icon: each },
  );
  const called = pickCharacters(desk, "called", view.characters);
  const unread = reward.value === "bid" ? view.oracles.filter(({ fate }) => !fate).reverse() : [];
  const raised = pickOne(desk, "raised", unread.map(({ id }) => String(id)) as [string], (id) => ({
    label: unread
      .filter((oracle) => String(oracle.id) === id)
      .map(bidName)
      .join(),
  }));
  const terms = {
    ...(unread.length > 1 && { oracle: Number(raised.value) }),
    reward: reward.value,
    characters: called.ids,
    ...(limit.value !== "any" && { behaviour: limit.value }),
  };
  const calls = CHIPS.map((chip) => {
    const move = { type: "call", at: view.next, chip, ...terms };
    return moveButton({ move }, t(`gm.callFor.${chip}`), { primary: true, icon: chip, textFrom: "call" });
  });
  return [
    { buttons: calls },
    { field: { draft: "call", label: t("gm.callText") }, buttons: [] },
    { label: t("gm.callReward"), buttons: reward.buttons },
    ...(unread.length > 1 ? [{ label: t("gm.callRaises"), buttons: raised.buttons }] : []),
    { label: t("gm.callLimit"), buttons: limit.buttons },
    { label: t("gm.involved"), buttons: called.buttons },
  ];
}

function rulingRow(
  target: object,
  field: Ruling["field"],
  current: unknown,
  values: readonly unknown[],
): Row {
  const buttons = values.map((value) => {
    const ruling = { field, value } as Ruling;
    const description = t("gm.setTo", { field: t(`field.${field}`), value: rulingValue(ruling) });
    return pressedIf(
      moveButton({ move: { ...target, ruling } }, rulingValue(ruling), { description }),
      value === current,
    );
  });
  return { label: t(`field.${field}`), buttons };
}

function numberRow(target: object, field: Ruling["field"], current: number): Row {
  const buttons = [-1, 1].map((step) => {
    const value = current + step;
    const reason = value < 0 || value > MAX_NUMBER ? "BLACKHAND.cartomancy.gm.atLimit" : null;
    const description = t("gm.setTo", { field: t(`field.${field}`), value });
    const button = moveButton(
      { move: { ...target, ruling: { field, value } }, reason },
      step > 0 ? "+1" : "−1",
      { description },
    );
    return { ...asStepper(button), name: `${field}${step}` };
  });
  return { label: t("gm.numberNow", { field: t(`field.${field}`), value: current }), buttons };
}

function oracleRows({ id, fate, danger }: OracleView): Row[] {
  const target = { type: "overruleOracle", oracle: id };
  return [...(fate ? [rulingRow(target, "fate", fate, GRADES)] : []), numberRow(target, "danger", danger)];
}

function characterRows({ view }: Desk, character: CharacterView): Row[] {
  const own = { type: "overruleCharacter", character: character.id };
  const rows = [
    ...CHIPS.map((chip) => numberRow(own, chip, character[chip].value)),
    numberRow(own, "backfire", character.backfire),
  ];
  const { oracle, hand } = handOf(view, character.id) ?? {};
  if (!oracle || !hand) return rows;

  const target = { type: "overruleHand", character: character.id };
  const flags = oracle.fate ? (["suspense", "fumble", "struck", "barred"] as const) : (["barred"] as const);
  return [
    ...(oracle.fate ? [rulingRow(target, "result", hand.result, GRADES)] : []),
    numberRow(target, "danger", hand.danger),
    ...flags.map((flag) => rulingRow(target, flag, hand[flag], [false, true])),
    ...rows,
    rulingRow(target, "marker", hand.marker, BEHAVIOURS),
  ];
}

export function describeOverruleTool(desk: Desk): Row[] {
  const { oracles, characters } = desk.view;
  const targets = new Map([
    ...oracles.map(
      (oracle) => [`oracle${oracle.id}`, { label: bidName(oracle), rows: () => oracleRows(oracle) }] as const,
    ),
    ...characters.map(
      (each) => [each.id, { label: each.name, rows: () => characterRows(desk, each) }] as const,
    ),
  ]);
  const [first, ...others] = targets.keys();
  if (!first) return [{ label: t("gm.nothingToOverrule"), buttons: [] }];
  const target = pickOne(desk, "overruled", [first, ...others], (key) => ({
    label: targets.get(key)?.label ?? "",
  }));
  return [{ buttons: target.buttons }, ...(targets.get(target.value)?.rows() ?? [])];
}

export function describeSettingsTool({ view, draft }: Desk): Row[] {
  const row = (name: Chosen, values: readonly (number | boolean | string)[]): Row => ({
    label: t(`setting.${name}`),
    buttons: values.map((value) => {
      const word = typeof value === "string" ? `settingValue.${value}` : value ? "yes" : "no";
      const label = typeof value === "number" ? String(value) : t(word);
      const description = t("gm.setTo", { field: t(`setting.${name}`), value: label });
      const button = moveButton({ move: { type: "configure", settings: { [name]: value } } }, label, {
        description,
      });
      return pressedIf(button, view.settings[name] === value);
    }),
  });
  const naming = { type: "configure", settings: { specialSuit: draft("specialSuit") } };
  const field = {
    draft: "specialSuit",
    label: t("setting.specialSuit"),
    maxLength: MAX_LABEL_LENGTH,
    placeholder: view.settings.specialSuit,
  };
  const settings = [
    ...Object.keys(SWITCHES).map((name) => [name, [false, true]] as const),
    ...Object.entries({ ...CHOICES, callSeconds: CALL_SECONDS }),
  ];
  const rows = (ofPowers: boolean): Row[] =>
    settings
      .filter(([name]) => POWER_SETTINGS.includes(name) === ofPowers)
      .map(([name, values]) => row(name as Chosen, values));
  return [
    campaignRow(view.settings),
    { field, buttons: [moveButton({ move: naming }, t("gm.nameSuit"))] },
    ...[{ heading: t("powers.heading") }, ...rows(true)],
    ...[{ heading: t("powers.houseRules") }, ...rows(false)],
  ];
}
