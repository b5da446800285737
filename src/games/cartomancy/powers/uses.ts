import { MANOEUVRES } from "../../../rules/cartomancy/fight/fight.ts";
import { humanityAt } from "../../../rules/cartomancy/powers/costs.ts";
import { ofKind, type Power } from "../../../rules/cartomancy/powers/power.ts";
import { choiceButton, moveButton, type Button, type Line } from "../../../ui/controls.ts";
import { choiceName } from "../window/claims.ts";
import { buttonsOf, handOf, optionsOf, pickOne, type Desk, type OptionOf } from "../window/desk.ts";
import { chipCount, t } from "../wording.ts";
import { aimButtons, formButton, type Owned } from "./offers.ts";
import { humanityLine, inhumanityLine, powerTraits, rankName } from "./wording.ts";

// The powers that a player reaches for. Each opens a panel that names its price before anything is sent.

interface Pick {
  heading: string;
  lines: Line[];
  choices?: Button[][];
  button?: Button;
  buttons?: Button[];
}

interface Use {
  /** Holds the moves' `at`, so that the panel closes by itself once one is played. */
  key: string;
  label: string;
  describe(): Pick;
}
type Uses = (desk: Desk, character: Owned) => Use[];

/** The character's powers that have a move of this type, each with its key. */
function usable(desk: Desk, type: "mutate" | "force" | "await", { id, own }: Owned): [Power, string][] {
  const options = optionsOf(desk.view, type, id);
  return own.powers
    .filter((power) => options.some(({ move }) => move.power === power.id))
    .map((power) => [power, `${power.id} ${options[0]?.move.at}`]);
}

/** C65, C66. */
const mutations: Uses = (desk, character) =>
  usable(desk, "mutate", character).map(([{ id, name }, key]) => ({
    key,
    label: name,
    describe: () => ({
      heading: name,
      lines: character.own.inhumanity ? [inhumanityLine(character.own.inhumanity)] : [],
      buttons: buttonsOf(desk, "mutate", character.id, ({ power, grade, chip }) => {
        return (
          power === id && { label: t(`powers.mutate.${grade}`, { chips: chipCount(chip, 1) }), icon: grade }
        );
      }),
    }),
  }));

/** C67, C69. */
const implants: Uses = (desk, character) =>
  usable(desk, "force", character).map(([power, key]) => ({
    key,
    label: power.name,
    describe: () => ({
      heading: t("powers.force.heading", { power: power.name }),
      lines: [
        { text: t("powers.force.about", { rank: rankName(power.trigger) }) },
        humanityLine(humanityAt(character.level, character.own.humanityLost + 1, desk.view.settings), true),
      ],
      buttons: aimButtons(desk, "force", character, power.id),
    }),
  }));

/** In a fight, a psionic effect may be a manoeuvre against a foe. */
function aimFocus(desk: Desk, { id }: Owned, option: OptionOf<"focus">): Partial<Pick> {
  const inReach = new Set(optionsOf(desk.view, "propose", id).flatMap(({ move }) => move.foe ?? []));
  const [first, ...others] = inReach;
  const ask = (aim = {}): Button =>
    moveButton({ ...option, move: { ...option.move, ...aim } }, t("desk.ask"), {
      seat: desk.seat,
      primary: true,
    });
  if (!first) return { button: ask() };
  const does = pickOne(desk, "focusDoes", ["own", ...MANOEUVRES], (each) => ({
    label: t(`manoeuvre.${each}`),
  }));
  if (does.value === "own") return { choices: [does.buttons], button: ask() };
  const foe = pickOne(desk, "focusOn", [first, ...others], (each) => ({
    label: desk.view.fight?.foes.find((standing) => standing.id === each)?.name ?? "",
  }));
  return { choices: [does.buttons, foe.buttons], button: ask({ does: does.value, foe: foe.value }) };
}

/** C62-C64. */
const psionics: Uses = (desk, character) =>
  optionsOf(desk.view, "focus", character.id).flatMap((option) => {
    const { power, step, at } = option.move;
    const line = character.own.lines.find((each) => each.power === power && each.step === step);
    if (!line) return [];
    const chips = chipCount("confidence", line.price);
    const spare = character.confidence.value - line.price;
    const lines = [
      {
        icon: "special",
        text: t(line.price ? "powers.focus.extra" : "powers.focus.left", { chips, count: line.left }),
      },
      ...(spare > 0
        ? []
        : [{ icon: "danger", text: t(spare < 0 ? "powers.rage.certain" : "powers.rage.near") }]),
    ];
    return {
      key: `${power} ${step} ${at}`,
      label: t("powers.uses", { step: line.name, count: line.left }),
      describe: () => ({ heading: line.name, lines, ...aimFocus(desk, character, option) }),
    };
  });

/** C72: one button for each artifact that has several powers. */
const artifacts: Uses = (desk, character) =>
  [...Map.groupBy(usable(desk, "await", character), ([{ group }]) => group)].map(([group, keyed]) => ({
    key: keyed[0]?.[1] ?? group,
    label: group,
    describe: () => ({
      heading: t("powers.await.heading", { artifact: group }),
      lines: [{ text: t("powers.await.about") }],
      buttons: buttonsOf(desk, "await", character.id, ({ power: id }) => {
        const [power] = keyed.find(([each]) => each.id === id) ?? [];
        const pressed = id === character.own.awaiting;
        if (!power) return !id && { label: t("powers.await.nothing"), pressed };
        return {
          label: t("powers.await.power", { power: power.name, rank: rankName(power.trigger) }),
          pressed,
        };
      }),
    }),
  }));

/** C58: an entity that is kept can be let go at any time. */
const entities: Uses = (desk, { id, own }) =>
  optionsOf(desk.view, "release", id).flatMap((option) =>
    own.powers
      .filter((power) => power.id === option.move.power)
      .map((entity) => ({
        key: `${entity.id} ${option.move.at}`,
        label: entity.name,
        describe: () => ({
          heading: entity.name,
          lines: [{ text: powerTraits(entity).join(" · ") }],
          buttons: [moveButton(option, t("powers.sendAway"), { seat: desk.seat })],
        }),
      })),
  );

function formButtons({ view }: Desk, character: Owned): Button[] {
  const { own, inOracle } = character;
  const isAtLeisure = !inOracle && !view.fight?.fighters.some((each) => each.character === character.id);
  const forms = {
    cast: ofKind(own, "trueName").length > 0,
    rite: !inOracle && ofKind(own, "entity").length > 0,
    shop: isAtLeisure && view.settings.cyber,
    build: isAtLeisure && ofKind(own, "gadgeteer").length > 0,
  };
  return Object.entries(forms).flatMap(([form, isOpen]) =>
    isOpen ? formButton(form, character, t(`powers.${form}.title`)) : [],
  );
}

function standingLines({ own, confidence, raging }: Owned): Line[] {
  const awaited = own.powers.find(({ id }) => id === own.awaiting);
  const mayRage = !raging && confidence.value === 0 && own.lines.some(({ left }) => left > 0);
  return [
    own.humanity && humanityLine(own.humanity),
    own.inhumanity && inhumanityLine(own.inhumanity),
    mayRage && { icon: "danger", text: t("powers.rage.brink") },
    awaited && { icon: "waiting", text: t("powers.await.now", { power: awaited.name }) },
  ].filter((line): line is Line => Boolean(line));
}

/** The powers part of a player's desk, and the panel of the one that is picked. */
export function describeUses(desk: Desk, character: Owned): { powers?: object; pick?: Pick } {
  const { id, own, raging } = character;
  const isInHand = Boolean(handOf(desk.view, id));
  // The same choice as an Outcome card's, so that one panel shows at a time.
  const choice = choiceName(id, isInHand ? (optionsOf(desk.view, "stand", id)[0]?.move.at ?? "") : "");
  const isFree = !raging && !own.plea;
  const uses = isFree
    ? [mutations, implants, psionics, artifacts, entities].flatMap((kind) => kind(desk, character))
    : [];
  const picked = uses.find(({ key }) => key === desk.choice(choice));
  const buttons = [
    ...(isFree ? formButtons(desk, character) : []),
    ...uses.map((use, place) => ({
      ...choiceButton(choice, use === picked ? "" : use.key, use.label, { pressed: use === picked }),
      name: `power${place}`,
    })),
  ];
  const lines = standingLines(character);
  return {
    ...(buttons.length + lines.length > 0 && { powers: { buttons, lines } }),
    pick: picked?.describe(),
  };
}
