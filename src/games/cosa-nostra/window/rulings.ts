// What the group can decide outside the rules. Each takes a second player's agreement.
import { LIMITS, standingLaw, type Ruling } from "../../../rules/cosa-nostra/state.ts";
import { ROLES } from "../../../rules/cosa-nostra/turns.ts";
import { moveButton, requestButton, type Button, type Row } from "../../../ui/controls.ts";
import { lastingEffectText } from "../describe-cards.ts";
import { rulingText } from "../proposals.ts";
import { roleName, t } from "../wording.ts";
import { offersOf, tableButton, type Desk } from "./desk.ts";

function rulingButton({ view }: Desk, ruling: Ruling, label = rulingText(ruling)): Button {
  const move = { type: "overrule", at: String(view.step), ruling };
  return moveButton({ move }, label, { description: rulingText(ruling) });
}

function numberRow(desk: Desk, label: string, ruling: Extract<Ruling, { value: number }>): Row {
  const steps = Object.entries({ "−": ruling.value - 1, "+": ruling.value + 1 });
  const buttons = steps
    .filter(([, value]) => value >= 0 && value <= LIMITS.number)
    // Named without the number, so that focus stays on the button when it changes.
    .map(([sign, value]) => ({
      ...rulingButton(desk, { ...ruling, value }, sign),
      name: moveButton({ move: { ...ruling, value: sign === "+" } }, "").name,
    }));
  return { label, buttons };
}

function numberRows(desk: Desk): Row[] {
  const { roles, tokens, effects, passes, phase } = desk.view;
  if (["seating", "naming", "allocating"].includes(phase)) return [];
  const counted = (name: string, value: number): string => t("rulings.count", { name, value });
  return [
    { heading: t("rulings.numbers") },
    ...ROLES.map((role) => {
      const { value } = roles[role];
      return numberRow(desk, counted(roleName(role), value), { field: "value", role, value });
    }),
    ...[...ROLES, "all" as const].map((role) => {
      const value = tokens.filter((token) => token === role).length;
      return numberRow(desk, counted(t(`token.${role}`), value), { field: "tokens", role, value });
    }),
    ...effects.map((each, effect) =>
      numberRow(desk, lastingEffectText(each), { field: "tests", effect, value: each.tests }),
    ),
    numberRow(desk, counted(t("rulings.passes"), passes), { field: "passes", value: passes }),
  ];
}

function sceneButtons(desk: Desk): Button[] {
  const { scene, players, struggle, disbanded } = desk.view;
  if (!scene) return [];
  const others = struggle || disbanded ? [] : players.filter(({ seat }) => seat !== scene.narrator);
  const rulings: Ruling[] = [
    ...(scene.test ? [{ field: "success", value: !scene.test.success } as const] : []),
    ...standingLaw(scene).map(({ card }) => ({ field: "law", card }) as const),
    ...others.map(({ seat }) => ({ field: "narrator", seat }) as const),
  ];
  return rulings.map((ruling) => rulingButton(desk, ruling));
}

function absenceButtons({ view: { skippable: seat, step }, nameOf }: Desk): Button[] {
  if (!seat || seat === game.user.id) return [];
  const name = nameOf(seat);
  return [
    moveButton({ move: { type: "skip", at: String(step) } }, t("rulings.skip", { name })),
    requestButton({ type: "standIn", seat, user: game.user.id }, t("rulings.standIn", { name })),
  ];
}

export function describeRulings(desk: Desk): Row[] {
  const losses = offersOf(desk.tableOffers, "loseKeyword");
  const forEldest = desk.speaksForTable
    ? []
    : desk.tableOffers.filter(({ move, reason }) => !reason && move.type !== "loseKeyword");
  const groups = {
    absent: absenceButtons(desk),
    eldest: forEldest.map((offer) => tableButton(desk, offer)),
    scene: sceneButtons(desk),
    losses: losses.map((offer) => tableButton(desk, offer)),
  };
  const row = (name: keyof typeof groups): Row[] =>
    groups[name].length > 0 ? [{ heading: t(`rulings.${name}`), buttons: groups[name] }] : [];
  return [
    { hint: t("rulings.hint") },
    ...row("absent"),
    ...row("eldest"),
    ...numberRows(desk),
    ...row("scene"),
    ...row("losses"),
  ];
}
