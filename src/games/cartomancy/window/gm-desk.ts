import type { OracleView } from "../../../rules/cartomancy/view.ts";
import { moveButton, type Button } from "../../../ui/buttons.ts";
import { bidName, t } from "../wording.ts";
import { describeAsks } from "./asks.ts";
import { describeComposer } from "./composer.ts";
import { optionsOf, pickOne, toggle, type Desk } from "./desk.ts";
import { describeCallTool, describeOverruleTool, describeSettingsTool } from "./gm-tools.ts";

const TOOLS = { call: describeCallTool, overrule: describeOverruleTool, settings: describeSettingsTool };
const TABS = ["oracle", "call", "overrule", "settings"] as const;

function describeControls({ view }: Desk, oracle: OracleView): object {
  const buttons = (type: "draw" | "turn" | "deal" | "close", label: string, primary = false): Button[] =>
    optionsOf(view, type, oracle.id).map((option) => moveButton(option, t(`gm.${label}`), { primary }));
  const undecided = oracle.hands.filter(({ status }) => status !== "done").length;
  return {
    heading: bidName(oracle),
    hint: t(!oracle.fate ? "gm.announced" : undecided > 0 ? "gm.stillDeciding" : "gm.allDone"),
    buttons: oracle.fate
      ? buttons("close", "close", undecided === 0)
      : [
          ...buttons("draw", "draw", true),
          ...buttons("turn", "turn"),
          ...buttons("deal", "deal"),
          ...buttons("close", "callOff"),
        ],
  };
}

function describeOracleTab(desk: Desk): object {
  const { oracles, next } = desk.view;
  const another = toggle(desk, `another ${next}`, t("gm.another"));
  const isComposing = oracles.length === 0 || another.on;
  return {
    controls: !another.on && oracles.map((oracle) => describeControls(desk, oracle)),
    another: oracles.length > 0 && another.button,
    composer: isComposing && describeComposer(desk),
  };
}

/** The GM's side of the table. Requests and an open call stay on top, whichever tab is showing. */
export function describeGmDesk(desk: Desk): { asks: object[] } & Record<string, unknown> {
  const { view } = desk;
  // Kept under `next`, so that making a call returns to the oracle.
  const tabs = pickOne(desk, `tab ${view.next}`, TABS, (tab) => ({ label: t(`gm.tab.${tab}`) }));
  return {
    tabs: tabs.buttons,
    asks: describeAsks(desk),
    call: view.call && {
      heading: t(`call.heading.${view.call.chip}`),
      countdown: view.settings.callSeconds > 0 && {
        key: `call-${view.call.id}`,
        seconds: view.settings.callSeconds,
      },
      buttons: optionsOf(view, "endCall").map((option) => moveButton(option, t("gm.endCall"))),
    },
    ...(tabs.value === "oracle" ? describeOracleTab(desk) : { rows: TOOLS[tabs.value](desk) }),
  };
}
