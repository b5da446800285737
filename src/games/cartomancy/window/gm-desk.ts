import type { OracleView } from "../../../rules/cartomancy/view.ts";
import { seatName } from "../../../table/seating/names.ts";
import { actionButton, type Button, type Panel } from "../../../ui/controls.ts";
import { castOf } from "../describe.ts";
import { describePowerRequests } from "../powers/gm-side.ts";
import { isSetUp } from "../one-shot/documents.ts";
import { bidName, t } from "../wording.ts";
import { describeAsks } from "./asks.ts";
import { describeComposer } from "./composer.ts";
import { buttonsOf, countdownFor, pickOne, toggle, type Desk } from "./desk.ts";
import { describeFightTab } from "./fight-desk.ts";
import { describeCallTool, describeOverruleTool, describeSettingsTool } from "./gm-tools.ts";
import { describePartyTools } from "./party-tools.ts";
import { alarmPanel } from "./requests.ts";

function describeControls(desk: Desk, oracle: OracleView): object {
  const buttons = (
    type: "draw" | "turn" | "deal" | "showStakes" | "close",
    label: string,
    primary = false,
  ): Button[] => buttonsOf(desk, type, oracle.id, () => ({ label: t(`gm.${label}`), primary }));
  const undecided = oracle.hands.filter(({ status }) => status !== "done").length;
  return {
    heading:
      desk.view.oracles.length > 1
        ? t("gm.setTo", { field: castOf(oracle), value: bidName(oracle) })
        : bidName(oracle),
    hint: t(!oracle.fate ? "gm.announced" : undecided > 0 ? "gm.stillDeciding" : "gm.allDone"),
    buttons: oracle.fate
      ? buttons("close", "close", undecided === 0)
      : [
          ...buttons("draw", "draw", true),
          ...buttons("turn", "turn"),
          ...buttons("deal", "deal"),
          ...buttons("showStakes", "showStakes"),
          ...buttons("close", "callOff"),
        ],
  };
}

function describeOracleTab(desk: Desk): object {
  const { oracles, next } = desk.view;
  const another = toggle(desk, `another ${next}`, t("gm.another"));
  return {
    controls: !another.on && oracles.map((oracle) => describeControls(desk, oracle)),
    another: oracles.length > 0 && another.button,
    composer: (oracles.length === 0 || another.on) && describeComposer(desk),
    library: [
      actionButton("showLibrary", t("library.title")),
      ...(isSetUp() ? [actionButton("showOneShot", t("oneShot.script"))] : []),
    ],
  };
}

const TABS = {
  oracle: describeOracleTab,
  fight: (desk: Desk) => ({
    controls: desk.view.oracles.filter(({ round }) => round).map((oracle) => describeControls(desk, oracle)),
    ...describeFightTab(desk),
  }),
  call: (desk: Desk) => ({ rows: describeCallTool(desk) }),
  tools: (desk: Desk) => ({ rows: describePartyTools(desk) }),
  overrule: (desk: Desk) => ({ rows: describeOverruleTool(desk) }),
  settings: (desk: Desk) => ({ rows: describeSettingsTool(desk) }),
};

function describeDeaths(desk: Desk): Panel[] {
  return desk.view.characters.flatMap(({ id, name }) => {
    const buttons = buttonsOf(desk, "death", id, ({ verdict }) => ({
      label: t(`harm.verdict.${verdict}`, { name }),
    }));
    return buttons.length > 0
      ? [{ lines: [{ icon: "danger", text: t("harm.atDeath", { name }) }], buttons }]
      : [];
  });
}

function describeAlarm(desk: Desk): Panel[] {
  const panel = alarmPanel(desk);
  const nameOf = (id: string): string =>
    desk.view.characters.find((each) => each.id === id && each.seats.length > 0)?.name ?? "";
  const buttons = [
    ...buttonsOf(
      desk,
      "reach",
      undefined,
      ({ character }) =>
        Boolean(nameOf(character)) && { label: t("alarm.reached", { name: nameOf(character) }) },
    ),
    ...buttonsOf(desk, "calm", undefined, () => ({ label: t("alarm.calm") })),
  ];
  return panel ? [{ ...panel, buttons }] : [];
}

/** What waits for the GM's word. It stays on top, whichever tab is showing. */
export function describeGmRequests(desk: Desk): Panel[] {
  const { call, prompts } = desk.view;
  const calls = (call ? [call] : []).map(({ id, chip }) => ({
    heading: t(`call.heading.${chip}`),
    countdown: countdownFor(desk.view, `call-${id}`),
    buttons: buttonsOf(desk, "endCall", undefined, () => ({ label: t("gm.endCall") })),
  }));
  const thresholds = prompts.map(({ id, kind, seat }) => ({
    lines: [{ icon: "backfire", text: t(`backfire.${kind}`, { name: seat ? seatName(seat) : "" }) }],
    buttons: buttonsOf(
      desk,
      "dismiss",
      undefined,
      ({ prompt }) => prompt === id && { label: t("backfire.noted") },
    ),
  }));
  return [
    ...describeAsks(desk),
    ...describePowerRequests(desk),
    ...describeDeaths(desk),
    ...calls,
    ...describeAlarm(desk),
    ...thresholds,
  ];
}

/** The GM's side of the table. */
export function describeGmDesk(desk: Desk): object {
  const { fight, oracles, next } = desk.view;
  const usual = fight && oracles.every(({ round }) => round) ? "fight" : "oracle";
  // Kept under `next`, so that beginning something returns to the usual tab.
  const names = Object.keys(TABS) as [keyof typeof TABS];
  const tabs = pickOne(desk, `tab ${next} ${usual}`, names, (tab) => ({ label: t(`gm.tab.${tab}`) }), usual);
  return { tabs: tabs.buttons, requests: describeGmRequests(desk), ...TABS[tabs.value](desk) };
}
