import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import { levelRefusal } from "../../../rules/cartomancy/moves/growth.ts";
import { MAX_NAME_LENGTH } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { qualityKinds } from "../../../rules/cartomancy/moves/seats.ts";
import { reasonFor } from "../../../rules/cartomancy/refusals.ts";
import { choiceButton, moveButton, type Row } from "../../../ui/controls.ts";
import { pickOne, type Desk } from "../window/desk.ts";
import { behaviourName, t } from "../wording.ts";
import type { FormPage } from "./character-form.ts";

const STEPS = ["enemy", "weakness", "quality", "specialisation", "contact", "talent"] as const;

/** C52, one step at a time. */
export function describeLevelUp(desk: Desk, { id, level, own }: CharacterView): FormPage {
  const { draft, view } = desk;
  const qualities = own?.qualities ?? [];
  const step = pickOne(desk, "step", STEPS, (each) => ({
    label: t(`levelUp.step.${each}`),
    icon: draft(each).trim() && "success",
  }));
  const kinds = qualityKinds(view.settings);
  const kind = pickOne(
    desk,
    "kind",
    ["0", ...kinds.slice(1).map((_, place) => String(place + 1))],
    (place) => {
      const { suit, colour } = kinds[Number(place)] ?? {};
      return suit ? { label: behaviourName(suit), icon: suit } : { label: t(`sheet.colour.${colour}`) };
    },
  );
  const [first = "", ...others] = qualities.map((quality) => quality.id);
  const base = pickOne(desk, "base", [first, ...others], (each) => ({
    label: qualities.find((quality) => quality.id === each)?.name ?? "",
  }));

  const [enemy = "", weakness = "", name = "", speciality = "", contact = "", talent = ""] = STEPS.map(
    (each) => draft(each).trim(),
  );
  const quality = { name, colour: "red" as const, ...kinds[Number(kind.value)] };
  const move = {
    type: "levelUp" as const,
    character: id,
    enemy,
    weakness,
    quality,
    specialisation: { of: base.value, name: speciality },
    contact,
    talent,
  };
  const refusal = levelRefusal({ qualities }, move, view.settings);
  const next = STEPS[STEPS.indexOf(step.value) + 1];
  const choices: Partial<Record<string, Row>> = {
    quality: { buttons: kind.buttons },
    specialisation: { buttons: first ? base.buttons : [] },
  };
  return {
    rows: [
      { buttons: step.buttons },
      { heading: t(`levelUp.step.${step.value}`), hint: t(`levelUp.about.${step.value}`) },
      choices[step.value] ?? {},
      { field: { draft: step.value, label: t(`levelUp.ask.${step.value}`), maxLength: MAX_NAME_LENGTH } },
    ],
    hint: view.settings.catLife ? t("levelUp.catLife") : "",
    button: next
      ? { ...choiceButton("step", next, t("levelUp.next"), { primary: true }), name: "next" }
      : moveButton(
          { move, reason: refusal && reasonFor(refusal) },
          t("levelUp.finish", { level: level + 1 }),
          { primary: true, seat: desk.seat },
        ),
  };
}
