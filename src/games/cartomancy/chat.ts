import { templatePath } from "../../foundry/build.ts";
import type { Event, Ruling, Who } from "../../rules/cartomancy/events.ts";
import { loadPartials } from "../../ui/partials.ts";
import { describeCall, describeFate, describeHand, type Line } from "./describe.ts";
import { behaviourName, bidName, t } from "./wording.ts";

type Section = { fate: object; hands?: object[]; isResult?: boolean } | { call: object } | { note: Line };

export function rulingValue(ruling: Ruling): string {
  if (ruling.field === "marker") return behaviourName(ruling.value);
  if (typeof ruling.value === "boolean") return t(ruling.value ? "yes" : "no");
  return typeof ruling.value === "number" ? String(ruling.value) : t(`grade.${ruling.value}`);
}

function overruled(who: Who | null, ruling: Ruling): Section {
  const words = { name: who?.name ?? "", field: t(`field.${ruling.field}`), value: rulingValue(ruling) };
  return {
    note: { icon: "overrule", text: t(who ? "chat.overruledCharacter" : "chat.overruledOracle", words) },
  };
}

/** The events that chat keeps, and how each reads. */
const SECTIONS: { [Type in Event["type"]]?: (event: Event & { type: Type }) => Section } = {
  fate: ({ report }) => ({ fate: describeFate(report) }),
  closed: ({ report }) =>
    report.fate
      ? {
          fate: describeFate(report),
          hands: report.hands.map((hand) => describeHand(report, hand, true)),
          isResult: true,
        }
      : { note: { text: t("chat.calledOff", { bid: bidName(report) }) } },
  callEnded: ({ call }) => ({ call: describeCall(call, true) }),
  overruled: ({ who, ruling }) => overruled(who, ruling),
  backfire: ({ name }) => ({ note: { icon: "backfire", text: t("chat.backfire", { name }) } }),
  newNight: () => ({ note: { icon: "wild", text: t("chat.newNight") } }),
};

export function isPosted(event: Event): boolean {
  return event.type in SECTIONS;
}

export async function renderPost(events: Event[]): Promise<string> {
  const sections = events.map((event) => (SECTIONS[event.type] as (event: Event) => Section)(event));
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath("games/cartomancy/post"), { sections });
}
