import type { Panel, Row } from "../../../ui/controls.ts";
import { buttonsOf, handOf, pickOne, type Desk } from "../window/desk.ts";
import { t } from "../wording.ts";
import type { Owned } from "./offers.ts";
import { pleaPanel } from "./pleas.ts";
import { humanityLine, inhumanityLine } from "./wording.ts";

function owned({ view }: Desk): Owned[] {
  return view.characters.filter((character): character is Owned => character.own !== null);
}

/** C64. */
function ragePanel(desk: Desk, { id, name, own }: Owned): Panel {
  const uses = buttonsOf(desk, "rage", id, ({ power, step }) => {
    const line = own.lines.find((each) => each.power === power && each.step === step);
    return { label: t("powers.uses", { step: line?.name ?? "", count: line?.left ?? 0 }) };
  });
  return {
    heading: t("powers.rage.heading", { name }),
    lines: [{ icon: "danger", text: t("powers.rage.about") }],
    buttons: [...uses, ...buttonsOf(desk, "endRage", id, () => ({ label: t("powers.rage.end") }))],
  };
}

/** C61. */
function parryPanels(desk: Desk, { id }: Owned): Panel[] {
  return (handOf(desk.view, id)?.hand.feats ?? []).map(({ name: power, foes }, place) => ({
    lines: [{ icon: "special", text: t("powers.parry.about", { power, foe: foes[0]?.name ?? "" }) }],
    buttons: buttonsOf(desk, "parry", id, ({ feat, pool }) => {
      return feat === place && { label: t(`powers.parry.${pool}`) };
    }),
  }));
}

/** What powers put before the GM, whichever tab is showing. */
export function describePowerRequests(desk: Desk): Panel[] {
  return owned(desk).flatMap((character) => [
    ...(character.own.plea ? [pleaPanel(desk, character, character.own.plea)] : []),
    ...(character.raging ? [ragePanel(desk, character)] : []),
    ...parryPanels(desk, character).filter(({ buttons }) => buttons.length > 0),
  ]);
}

/** C58, C63, C66, C72: what only the GM can say has happened. */
export function describePowerTool(desk: Desk): Row[] {
  const rows = owned(desk).flatMap(({ id, name, own }) => {
    const find = (power: string): Owned["own"]["powers"][number] | undefined =>
      own.powers.find((each) => each.id === power);
    const buttons = [
      ...buttonsOf(desk, "screen", id, ({ applies }) => ({ label: t("powers.screen"), pressed: !applies })),
      ...buttonsOf(desk, "recover", id, () => ({ label: t("powers.recover") })),
      ...buttonsOf(desk, "unstall", id, ({ power }) => ({
        label: t("powers.unstall", { artifact: find(power)?.group || (find(power)?.name ?? "") }),
      })),
      ...buttonsOf(desk, "shatter", id, ({ power }) => ({
        label: t("powers.shatter", { power: find(power)?.name ?? "" }),
      })),
    ];
    const lines = [
      own.humanity && humanityLine(own.humanity),
      own.inhumanity && inhumanityLine(own.inhumanity),
    ];
    const hint = lines.flatMap((line) => line?.text ?? []).join(" ");
    return buttons.length > 0 || hint ? { label: name, buttons, hint } : [];
  });
  return [...rows, { hint: t("powers.aboutTool") }];
}

/** C56: the four circles, from the least up. */
export function describeRituals(desk: Desk): Row[] {
  const circles = ["possible", "extraordinary", "supernatural", "impossible"] as const;
  const { value, buttons } = pickOne(desk, "circle", circles, (each) => ({
    label: t(`powers.ritual.${each}.name`),
  }));
  const parts = ["reach", "moment", "assistants", "time", "sacrifice"] as const;
  return [
    { buttons },
    ...parts.map((part) => ({ label: t(`powers.ritual.${value}.${part}`) })),
    { hint: t("powers.ritual.about") },
  ];
}
