// What there is to do in the five turns, and after them.
import { ROLES } from "../../../rules/cosa-nostra/turns.ts";
import { choiceButton, moveButton, type Button } from "../../../ui/controls.ts";
import { say } from "../../../foundry/text.ts";
import { percent } from "../../../ui/percent.ts";
import { roleName, t, tCount } from "../wording.ts";
import { HOW_DRAFT, HOW_LENGTH, offersOf, ownButtons, STORY_DRAFT, tableButtons, type Desk } from "./desk.ts";
import { oddsText } from "./family.ts";
import { chronicleButtons } from "./page.ts";
import type { Step } from "./step.ts";

function writeButton({ isSeated }: Desk): Button[] {
  const look = { icon: "quill", textFrom: STORY_DRAFT };
  return isSeated ? [moveButton({ move: { type: "write" } }, t("do.write"), look)] : [];
}

/** The first click only asks, and the question lapses when the scene or its narrator changes. */
function inScene(desk: Desk, step: Step): Step {
  const [betrayal] = offersOf(desk.view.offers, "betray");
  const at = betrayal?.move.at ?? "";
  if (betrayal && !betrayal.reason && desk.choice("betray") === at) {
    return {
      hint: t("hint.betray", { name: desk.nameOf(desk.view.scene?.narrator ?? "") }),
      aside: [{ ...choiceButton("betray", "", t("do.stayLoyal")), name: "betray" }],
      buttons: [moveButton(betrayal, t("do.confirmBetrayal"), { primary: true, icon: "betrayal" })],
    };
  }
  const ask = { ...choiceButton("betray", at, t("do.betray"), { icon: "betrayal" }), name: "betray" };
  const refused = betrayal?.reason && moveButton(betrayal, ask.label, { icon: "betrayal" });
  return {
    ...step,
    aside: [...writeButton(desk), ...(betrayal ? [refused || ask] : []), ...(step.aside ?? [])],
  };
}

function narratorOf({ view, nameOf }: Desk): { name: string } {
  return { name: nameOf(view.scene?.narrator ?? "") };
}

function framing(desk: Desk): Step {
  const rolls = offersOf(desk.offers, "roll");
  if (rolls.length === 0) return inScene(desk, { hint: t("hint.framingOther", narratorOf(desk)) });
  const { roles, scene } = desk.view;
  const legal = ROLES.filter((role) => roles[role].isLegal);
  const choice = `role ${scene?.id}`;
  const chosen = legal.length === 1 ? legal[0] : legal.find((role) => role === desk.choice(choice));
  const choices = ROLES.map((role) => {
    const label = t("roleOdds", { role: roleName(role), odds: oddsText(desk, role) });
    const barred = rolls.find(({ move }) => move.role === role && !roles[role].isLegal);
    return barred
      ? moveButton(barred, roleName(role), { icon: role })
      : choiceButton(choice, role, label, { icon: role, pressed: role === chosen });
  });
  const buttons = rolls
    .filter(({ move }) => move.role === (chosen ?? legal[0]))
    .map((offer) => {
      const look = { primary: true, textFrom: HOW_DRAFT, seat: desk.seat };
      const reason = offer.reason ? say(offer.reason) : chosen ? undefined : t("hint.chooseRole");
      return { ...moveButton(offer, t(offer.move.bet ? "do.bet" : "do.test"), look), reason };
    });
  const field = {
    draft: HOW_DRAFT,
    label: t("field.how"),
    placeholder: t("field.howExample"),
    maxLength: HOW_LENGTH,
  };
  return inScene(desk, { choices, field, buttons });
}

function telling(desk: Desk): Step {
  const buttons = ownButtons(desk, "close", { primary: true, textFrom: STORY_DRAFT });
  const queens = offersOf(desk.offers, "spendQueen").map((offer) =>
    moveButton(offer, t(`do.spendQueen.${offer.move.token}`), { icon: "triumph", seat: desk.seat }),
  );
  const hint = buttons.length > 0 ? t("hint.telling") : t("hint.tellingOther", narratorOf(desk));
  return inScene(desk, { hint, choices: queens, buttons });
}

function closing(desk: Desk): Step {
  const look = { primary: true };
  const buttons = [...ownButtons(desk, "moveOn", look), ...tableButtons(desk, "moveOn", look)];
  return inScene(desk, { hint: t("hint.closing", narratorOf(desk)), buttons });
}

function struggle(desk: Desk): Step {
  const { seats, mayMurder, murderChance = 0 } = desk.view.struggle ?? {};
  const words = { name: desk.nameOf(seats?.[mayMurder ?? "don"] ?? ""), chance: percent(murderChance) };
  const murder = offersOf(desk.offers, "murder").map((offer) =>
    moveButton(offer, t("do.murder", { chance: words.chance }), {
      primary: true,
      icon: "danger",
      seat: desk.seat,
    }),
  );
  return {
    hint: t(murder.length > 0 ? `hint.murder.${mayMurder}` : "hint.struggleOther", words),
    aside: writeButton(desk),
    buttons: [...ownButtons(desk, "stand"), ...murder],
  };
}

function offer(desk: Desk): Step {
  const { passes } = desk.view;
  const buttons = [...ownButtons(desk, "pass"), ...ownButtons(desk, "narrate", { primary: true })];
  const name = desk.nameOf(desk.awaited[0] ?? "");
  const hint = buttons.length > 0 ? t("hint.offer") : t("hint.offerOther", { name });
  return { hint: passes > 0 ? tCount("hint.passes", passes) : hint, buttons };
}

function epilogue(desk: Desk): Step {
  const tell = ownButtons(desk, "epilogue", { primary: true, textFrom: STORY_DRAFT });
  return {
    hint: t("hint.epilogue"),
    aside: writeButton(desk),
    buttons: [...ownButtons(desk, "pass"), ...tell],
  };
}

export const SCENE_STEPS = {
  offer,
  framing,
  telling,
  closing,
  struggle,
  epilogue,
  choosing: (desk: Desk): Step => ({ hint: t("hint.choosing"), buttons: tableButtons(desk, "chooseRole") }),
  aftermath: (desk: Desk): Step => ({
    hint: t("hint.aftermath"),
    aside: writeButton(desk),
    buttons: [...tableButtons(desk, "rebirth"), ...tableButtons(desk, "end", { primary: true })],
  }),
  over: (desk: Desk): Step => ({
    hint: t("hint.over"),
    aside: writeButton(desk),
    choices: chronicleButtons(),
  }),
};
