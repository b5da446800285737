import { viewedScene } from "../../../foundry/map.ts";
import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import { CONDITIONS, consequence, type Consequence } from "../../../rules/cartomancy/conditions.ts";
import { MAX_NUMBER } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { VULNERABILITY_COUNT } from "../../../rules/cartomancy/settings.ts";
import { seatName } from "../../../table/seating/names.ts";
import { actionButton, moveButton, type Row } from "../../../ui/controls.ts";
import { tollText } from "../describe-fight.ts";
import { spreadRows } from "../map/tiles.ts";
import { describePowerTool, describeRituals } from "../powers/gm-side.ts";
import { kindsInPlay } from "../powers/menu.ts";
import { behaviourName, chipCount, t } from "../wording.ts";
import { pickCharacters } from "./composer.ts";
import { buttonsOf, optionsOf, pickOne, stepper, toggle, type Desk } from "./desk.ts";
import { panicRows } from "./panic.ts";
import { vulnerabilityList } from "./vulnerability-list.ts";

type Tool = (desk: Desk) => Row[];

const HIGHEST_THRESHOLD = VULNERABILITY_COUNT + 1;
const BLOWS: Partial<Consequence>[] = [
  { damage: 1 },
  { damage: 2 },
  { efforts: 1 },
  { confidenceDamage: 1 },
  { wounds: 1 },
  { death: true },
];

function party({ view }: Desk): CharacterView[] {
  return view.characters.filter(({ seats }) => seats.length > 0);
}

function nonEmpty(rows: Row[]): Row[] {
  return rows.filter(({ buttons }) => buttons?.length !== 0);
}

const surprise: Tool = (desk) => [
  {
    buttons: buttonsOf(desk, "initiative", undefined, () => ({
      label: t("alarm.callInitiative"),
      primary: true,
    })),
  },
  {
    label: t("alarm.callSuddenly"),
    buttons: buttonsOf(desk, "suddenly", undefined, ({ behaviour }) => {
      const label = behaviourName(behaviour, desk.view.settings.specialSuit);
      return {
        label,
        icon: behaviour,
        description: t("gm.setTo", { field: t("alarm.callSuddenly"), value: label }),
      };
    }),
  },
  ...panicRows(desk),
];

const rest: Tool = (desk) => {
  const resting = pickCharacters(desk, "resting", party(desk));
  const rests = optionsOf(desk.view, "rest").map((option) =>
    moveButton(
      { ...option, move: { ...option.move, characters: resting.ids } },
      t(`rest.${option.move.kind}`),
    ),
  );
  const repairs = party(desk).map(({ id, name, own }) => ({
    label: name,
    buttons: buttonsOf(desk, "repair", id, ({ gear }) => {
      const part = own?.gear.find((each) => each.id === gear);
      return {
        label: t(part?.armour === "dented" ? "rest.forge" : "rest.repair", { name: part?.name ?? "" }),
      };
    }),
  }));
  const passages = (["endScene", "newDay", "newNight", "newAdventure"] as const).flatMap((type) =>
    buttonsOf(
      desk,
      type,
      undefined,
      () => (type !== "endScene" || desk.view.settings.quietScenes) && { label: t(`rest.${type}`) },
    ),
  );
  return nonEmpty([
    { buttons: rests },
    { label: t("gm.involved"), buttons: resting.buttons },
    ...repairs,
    { heading: t("rest.time") },
    { buttons: passages },
  ]);
};

const backfire: Tool = (desk) => {
  if (!desk.view.settings.backfire) return [{ hint: t("refused.optionOff") }];
  const pools = party(desk).map(({ id, name, backfire: value }) => {
    const worded = (label: string): { label: string; description: string } => ({
      label,
      description: t("gm.setTo", { field: name, value: label }),
    });
    const buttons = [
      ...buttonsOf(desk, "lapse", id, () => worded(t("backfire.lapse"))),
      ...buttonsOf(
        desk,
        "lend",
        id,
        ({ chip }, { reason }) => !reason && worded(t("backfire.lend", { chips: chipCount(chip, 1) })),
      ),
      ...buttonsOf(desk, "spend", id, ({ on }) => value > 0 && worded(t(`backfire.spend.${on}`))),
    ];
    return { label: t("gm.numberNow", { field: name, value }), buttons };
  });
  const luck = [false, true].map((isGood) => {
    const label = t(isGood ? "backfire.goodLuck" : "backfire.badLuck");
    const buttons = buttonsOf(desk, "luck", undefined, ({ good, seat }) => {
      return (
        good === isGood && {
          label: seatName(seat),
          description: t("gm.setTo", { field: label, value: seatName(seat) }),
        }
      );
    });
    return { label, buttons };
  });
  return nonEmpty([...pools, ...luck, { hint: t("backfire.about") }]);
};

const temptation: Tool = (desk) => {
  const { settings, now } = desk.view;
  if (!settings.temptations) return [{ hint: t("refused.optionOff") }];
  const editing = toggle(desk, "editVulnerabilities", t("temptation.editList"));
  if (settings.vulnerabilities.length === 0) return vulnerabilityList(desk);
  const threshold = stepper(desk, "threshold", t("temptation.threshold"), {
    start: 5,
    min: 0,
    max: HIGHEST_THRESHOLD,
  });
  const tempted = pickCharacters(desk, "tempted", party(desk));
  const buttons = settings.vulnerabilities.map((name, vulnerability) => {
    return moveButton(
      {
        move: { type: "tempt", at: now, vulnerability, threshold: threshold.value, characters: tempted.ids },
      },
      name,
    );
  });
  return [
    { ...threshold.row, hint: t("temptation.aboutThreshold") },
    { buttons },
    { label: t("gm.involved"), buttons: tempted.buttons },
    { buttons: [editing.button] },
    ...(editing.on ? vulnerabilityList(desk) : []),
  ];
};

function pickTarget<Target extends { id: string; name: string }>(
  desk: Desk,
  name: string,
  targets: Target[],
): { target: Target; row: Row } | null {
  const [first, ...others] = targets;
  if (!first) return null;
  const nameOf = (id: string): string => targets.find((each) => each.id === id)?.name ?? "";
  const { value, buttons } = pickOne(desk, name, [first.id, ...others.map(({ id }) => id)], (id) => ({
    label: nameOf(id),
  }));
  return { target: targets.find(({ id }) => id === value) ?? first, row: { buttons } };
}

const growth: Tool = (desk) => {
  const picked = pickTarget(desk, "growing", party(desk));
  if (!picked) return [{ hint: t("refused.nobodyNamed") }];
  const { id, experience, own } = picked.target;
  const earnings = [
    ...buttonsOf(
      desk,
      "tick",
      id,
      ({ deed, done }, { reason }) => !reason && { label: t(`earned.${deed}`), pressed: !done },
    ),
    ...buttonsOf(desk, "award", id, (move, { reason }) => !reason && { label: t(`earned.${move.reason}`) }),
  ];
  const treat = buttonsOf(
    desk,
    "treat",
    id,
    () => desk.view.settings.experience === "deeds" && { label: t("growth.treat") },
  );
  const talents = buttonsOf(desk, "overuse", id, ({ milestone, overused }) => ({
    label: own?.milestones[milestone]?.talent ?? "",
    pressed: !overused,
  }));
  const weaknesses = own?.milestones.map(({ weakness }) => weakness).join(", ") ?? "";
  return nonEmpty([
    picked.row,
    { heading: t("growth.progress", { count: experience }) },
    { buttons: earnings },
    { buttons: treat },
    { label: t("growth.overused"), buttons: talents },
    {
      label: weaknesses,
      buttons: buttonsOf(desk, "weakness", id, ({ applies }) => ({
        label: t("growth.weakness"),
        pressed: !applies,
      })),
    },
  ]);
};

const harm: Tool = (desk) => {
  const { characters, fight, now } = desk.view;
  const picked = pickTarget(desk, "victim", [...characters, ...(fight?.foes ?? [])]);
  if (!picked) return [{ hint: t("refused.nobodyNamed") }];
  const target = picked.target.id;
  const rounds = stepper(desk, "rounds", t("harm.rounds"), { start: 1, min: 0, max: MAX_NUMBER });
  const inflict = (toll: Partial<Consequence>, label: string): ReturnType<typeof moveButton> =>
    moveButton({ move: { type: "inflict", at: now, target, toll } }, label);
  const lifts = buttonsOf(
    desk,
    "lift",
    undefined,
    (move) =>
      move.target === target && { label: t("harm.lift", { condition: t(`condition.${move.condition}`) }) },
  );
  return nonEmpty([
    picked.row,
    { buttons: lifts },
    { heading: t("harm.inflict") },
    { buttons: BLOWS.map((toll) => inflict(toll, tollText(consequence(toll)))) },
    { ...rounds.row, hint: t("harm.aboutRounds") },
    {
      buttons: CONDITIONS.filter((kind) => kind !== "dead").map((condition) =>
        inflict({ condition, rounds: rounds.value }, t(`condition.${condition}`)),
      ),
    },
  ]);
};

const map: Tool = ({ view }) => {
  if (!viewedScene()) return [{ hint: t("map.noScene") }];
  const lay = actionButton("laySpread", t("map.lay"), { lay: "true" }, { primary: true });
  const reason = spreadRows(view).length > 0 ? undefined : t("map.nothingDrawn");
  return [{ buttons: [{ ...lay, reason }] }, { buttons: [actionButton("laySpread", t("map.clear"))] }];
};

const TOOLS = {
  rest,
  surprise,
  backfire,
  temptation,
  growth,
  harm,
  map,
  powers: describePowerTool,
  rituals: describeRituals,
};

/** The GM's tools for everything between the cards, one at a time. */
export function describePartyTools(desk: Desk): Row[] {
  const { settings } = desk.view;
  const isOff: Record<string, boolean> = {
    powers: kindsInPlay(settings).length === 0,
    rituals: !settings.sorcery && !settings.summoning,
  };
  const names = Object.keys(TOOLS).filter((name) => !isOff[name]) as [keyof typeof TOOLS];
  const tool = pickOne(desk, "tool", names, (name) => ({ label: t(`gm.tool.${name}`) }));
  return [{ buttons: tool.buttons }, { heading: t(`gm.tool.${tool.value}`) }, ...TOOLS[tool.value](desk)];
}
