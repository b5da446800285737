import { templatePath } from "../../foundry/build.ts";
import { sayList } from "../../foundry/text.ts";
import type { Event, Ruling, Who } from "../../rules/cartomancy/events.ts";
import type { OracleReport } from "../../rules/cartomancy/report.ts";
import type { Line } from "../../ui/controls.ts";
import { loadPartials } from "../../ui/partials.ts";
import { entryLine, tollText } from "./describe-fight.ts";
import { castOf, describeCall, describeFate, describeHand } from "./describe.ts";
import { featLine } from "./powers/feats.ts";
import { behaviourName, bidName, t } from "./wording.ts";
import { cardName } from "../../ui/playing-cards.ts";

type Section =
  | { fate: object; hands?: object[]; isResult?: boolean }
  | { call: object }
  | { reading: object }
  | { heading?: string; lines: Line[] };

type Writer<Told> = (event: Told) => Section | Promise<Section>;

export function rulingValue(ruling: Ruling): string {
  if (ruling.field === "marker") return behaviourName(ruling.value);
  if (typeof ruling.value === "boolean") return t(ruling.value ? "yes" : "no");
  return typeof ruling.value === "number" ? String(ruling.value) : t(`grade.${ruling.value}`);
}

function note(text: string, icon?: string): Section {
  return { lines: [{ text, icon }] };
}

function overruled(who: Who | null, ruling: Ruling): Section {
  const words = { name: who?.name ?? "", field: t(`field.${ruling.field}`), value: rulingValue(ruling) };
  return note(t(who ? "chat.overruledCharacter" : "chat.overruledOracle", words), "overrule");
}

function result(report: OracleReport): Section {
  if (!report.fate)
    return { lines: [{ text: t("chat.calledOff", { bid: bidName(report) }) }, { text: castOf(report) }] };
  return {
    fate: describeFate(report),
    hands: report.hands.map((hand) => describeHand(report, hand, true)),
    isResult: true,
  };
}

function someOrNone(names: string[]): "some" | "none" {
  return names.length > 0 ? "some" : "none";
}

/** The events that chat keeps, and how each reads. */
const SECTIONS: { [Type in Event["type"]]?: Writer<Event & { type: Type }> } = {
  fate: ({ report }) => ({ fate: { ...describeFate(report), cast: castOf(report) } }),
  closed: ({ report }) => result(report),
  callEnded: ({ call }) => ({ call: describeCall(call, true) }),
  overruled: ({ who, ruling }) => overruled(who, ruling),
  noted: (event) => note(t(`note.${event.note}`, { name: event.name, text: event.text })),
  wounded: ({ name, behaviour }) =>
    note(t("chat.wounded", { name, behaviour: behaviourName(behaviour) }), "wound"),
  earned: ({ name, reason }) => note(t("chat.earned", { name, reason: t(`earned.${reason}`) }), "triumph"),
  cancelled: ({ card, foe }) =>
    note(t("chat.cancelled", { card: cardName(card), foe: foe ?? t("fight.unseen") }), "confidence"),
  applied: ({ round, entries }) => ({
    heading: t("fight.round", { round }),
    lines: entries.length > 0 ? entries.map(entryLine) : [{ text: t("fight.nothing") }],
  }),
  consulted: async (event) => ({ reading: (await import("./library/reading.ts")).describeReading(event) }),
  fightEnded: () => note(t("chat.fightEnded")),
  inflicted: ({ name, toll }) =>
    note(t("chat.inflicted", { name: name ?? t("fight.unseen"), toll: tollText(toll) }), "wound"),
  alarm: ({ behaviour }) => note(alarmText(behaviour), "risk"),
  rested: ({ kind, names }) =>
    note(t(`chat.rested.${someOrNone(names)}`, { rest: t(`rest.${kind}`), names: sayList(names) })),
  tempted: ({ name, names, unranked }) => ({
    lines: [
      { text: t(`chat.tempted.${someOrNone(names)}`, { temptation: name, names: sayList(names) }) },
      ...(unranked ? [{ text: t("chat.unranked", { names: sayList(unranked) }) }] : []),
    ],
  }),
  timePassed: ({ passage }) => note(t(`chat.${passage}`)),
  performed: ({ name, feat }) => ({ lines: [featLine(name, feat)] }),
};

export function alarmText(behaviour: Parameters<typeof behaviourName>[0] | null): string {
  return behaviour ? t("alarm.suddenly", { behaviour: behaviourName(behaviour) }) : t("alarm.initiative");
}

export function isPosted(event: Event): boolean {
  return event.type in SECTIONS;
}

export async function renderPost(events: Event[]): Promise<string> {
  const sections = await Promise.all(
    events.map(async (event) => (SECTIONS[event.type] as Writer<Event>)(event)),
  );
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath("games/cartomancy/post"), { sections });
}
