import { actionButton, moveButton, type Button, type Field, type Row } from "../../../ui/controls.ts";
import { t } from "../wording.ts";
import type { Desk } from "./desk.ts";
import { FOUNDING_STEPS } from "./founding-steps.ts";
import { editOf } from "./pen.ts";
import { SCENE_STEPS } from "./scene-steps.ts";

/** The strip under the story, which holds this user's next action. */
export interface Step {
  hint?: string;
  rows?: Row[];
  choices?: Button[];
  field?: Field & { enter?: string };
  /** What may be done at any time, apart from the `buttons` that move the game on. */
  aside?: Button[];
  buttons?: Button[];
}

export function describeStep(desk: Desk): Step {
  const { phase, joining, disbanded } = desk.view;
  if (editOf(desk)) {
    const save = actionButton("saveEdit", t("do.save"), {}, { primary: true });
    return { aside: [actionButton("cancelEdit", t("do.cancel"))], buttons: [save] };
  }
  const step = { ...FOUNDING_STEPS, ...SCENE_STEPS }[phase](desk);
  if (desk.isSeated || disbanded || phase === "over") return step;
  if (joining.includes(game.user.id)) return { hint: t("hint.joining") };
  const join = moveButton({ move: { type: "join" } }, t("do.join"), { primary: true });
  return { rows: step.rows, hint: t("hint.join"), buttons: [join] };
}
