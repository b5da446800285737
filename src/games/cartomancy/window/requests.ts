import { sayList } from "../../../foundry/text.ts";
import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import { CHIPS, type Behaviour, type Boon } from "../../../rules/cartomancy/character.ts";
import { consequence } from "../../../rules/cartomancy/conditions.ts";
import type { Absorbed } from "../../../rules/cartomancy/damage.ts";
import { MAX_NAME_LENGTH } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { QUALITY_KINDS } from "../../../rules/cartomancy/powers/power.ts";
import { actionButton, type Panel } from "../../../ui/controls.ts";
import { alarmText } from "../chat.ts";
import { tollText } from "../describe-fight.ts";
import { kindsInPlay } from "../powers/menu.ts";
import { behaviourName, chipCount, t, tCount } from "../wording.ts";
import { buttonsOf, countdownFor, type Desk } from "./desk.ts";

// What the table is asking of one character's player. Each gives a panel, or nothing.

type Request = (desk: Desk, character: CharacterView) => Panel | null;

const INITIATIVE_SECONDS = 3;

const call: Request = (desk, { id }) => {
  const open = desk.view.call;
  const decline = buttonsOf(
    desk,
    "decline",
    id,
    (_move, { reason }) => !reason && { label: t("desk.decline") },
  );
  if (!open || decline.length === 0) return null;
  const label = t("desk.pay", { chips: chipCount(open.chip, open.price) });
  const pay = buttonsOf(desk, "pay", id, () => ({ label, primary: true, icon: open.chip }));
  return {
    heading: t(`call.heading.${open.chip}`),
    countdown: countdownFor(desk.view, `call-${open.id}`),
    buttons: [...pay, ...decline],
  };
};

export function alarmPanel({ view }: Desk): Panel | null {
  if (!view.alarm) return null;
  const { id, behaviour } = view.alarm;
  const countdown = !behaviour && countdownFor(view, `alarm-${id}`, INITIATIVE_SECONDS);
  return { lines: [{ icon: "risk", text: alarmText(behaviour) }], countdown, buttons: [] };
}

function costOf(character: CharacterView, after: Absorbed | undefined): string {
  if (!after) return "";
  const [efforts, confidenceDamage] = CHIPS.map((chip) => character[chip].value - after[chip]);
  return tollText(consequence({ efforts, confidenceDamage, wounds: after.wounds, death: after.dead }));
}

const armour: Request = (desk, character) => {
  const { harm, id, own } = character;
  if (harm?.stage !== "armour") return null;
  const nameOf = (part: string): string => own?.gear.find((gear) => gear.id === part)?.name ?? "";
  const buttons = buttonsOf(desk, "absorb", id, (move, { absorbed }) => {
    const words = { parts: sayList(move.armour.map(nameOf)), cost: costOf(character, absorbed) };
    return { label: t(move.armour.length > 0 ? "harm.withArmour" : "harm.withoutArmour", words) };
  });
  const toll = tollText(
    consequence({ damage: harm.damage, confidenceDamage: harm.confidenceDamage, wounds: harm.directWounds }),
  );
  return {
    heading: t("harm.take", { toll }),
    stacked: true,
    buttons: buttons.map((each, place) => ({ ...each, primary: place === 0 })),
  };
};

const wound: Request = (desk, { harm, id }) => {
  if (harm?.stage === "death") return { lines: [{ icon: "danger", text: t("harm.dying") }], buttons: [] };
  if (harm?.stage !== "wound") return null;
  const buttons = buttonsOf(desk, "wound", id, ({ behaviour }) => {
    const label = behaviourName(behaviour, desk.view.settings.specialSuit);
    return { label, icon: behaviour, description: t("woundTo", { behaviour: label }) };
  });
  return {
    heading: tCount("harm.pickWound", harm.wounds),
    lines: [{ text: t("harm.aboutWounds") }],
    buttons,
  };
};

function boonName(boon: Boon, choice: string): string {
  if (boon === "healing") return behaviourName(choice as Behaviour);
  return t(boon === "chip" ? `chip.${choice}` : `earned.${choice}`);
}

function boonRequest(wanted: Boon): Request {
  return (desk, { id }) => {
    const buttons = buttonsOf(
      desk,
      "take",
      id,
      ({ boon, choice }) => boon === wanted && { label: boonName(boon, choice) },
    );
    return buttons.length > 0 ? { heading: t(`boon.${wanted}`), buttons } : null;
  };
}

const temptation: Request = (desk, { id, own }) => {
  if (!own?.temptation) return null;
  const buttons = buttonsOf(desk, "respond", id, ({ answer, currency }, { reason }) => {
    return !reason && { label: t(`temptation.${answer}.${currency ?? "free"}`) };
  });
  return { heading: t("temptation.heading", { name: own.temptation.name }), stacked: true, buttons };
};

const draft: Request = (desk, { id, own }) => {
  const buttons = buttonsOf(desk, "pickQuality", id, ({ colour, suit }) => ({
    label: suit ? behaviourName(suit) : t(`sheet.addQuality.${colour}`),
    icon: suit,
    textFrom: "quality",
  }));
  const field = { draft: "quality", label: t("sheet.newQuality"), maxLength: MAX_NAME_LENGTH };
  const hasPowers = kindsInPlay(desk.view.settings, QUALITY_KINDS).length > 0;
  const power = actionButton("openForm", t("powers.pickPower.title"), { form: "pickPower", character: id });
  return buttons.length > 0
    ? {
        heading: t("desk.yourPick", { count: own?.qualitiesOwed ?? 0 }),
        field,
        buttons: hasPowers ? [...buttons, power] : buttons,
      }
    : null;
};

const growth: Request = (_desk, { id, own, inOracle }) => {
  const open = (form: string, label: string): Panel["buttons"] => [
    actionButton("openForm", t(label), { form, character: id }),
  ];
  const buttons = [
    ...(own?.mayLevel ? open("levelUp", "levelUp.title") : []),
    ...(own?.mayRank ? open("vulnerabilities", "temptation.rank") : []),
    ...(own?.maySwap ? open("vulnerabilities", "temptation.swap") : []),
  ];
  return buttons.length > 0 && !inOracle ? { buttons } : null;
};

const REQUESTS = [
  alarmPanel,
  call,
  armour,
  wound,
  temptation,
  ...(["chip", "healing", "deed"] as const).map(boonRequest),
  draft,
  growth,
];

export function describeRequests(desk: Desk, character: CharacterView): Panel[] {
  return REQUESTS.flatMap((request) => request(desk, character) ?? []);
}
