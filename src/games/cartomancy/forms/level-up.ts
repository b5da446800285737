import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import { MAX_NAME_LENGTH } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { qualityKinds } from "../../../rules/cartomancy/moves/seats.ts";
import { choiceButton, moveButton, type Row } from "../../../ui/controls.ts";
import { choosePower } from "../powers/forms/new-quality.ts";
import { pickOne } from "../window/desk.ts";
import { behaviourName, t } from "../wording.ts";
import type { FormDesk, FormPage } from "./character-form.ts";

const STEPS = ["enemy", "weakness", "quality", "specialisation", "contact", "talent"] as const;

/** C52, one step at a time. */
export function describeLevelUp(desk: FormDesk, { id, level, own }: CharacterView): FormPage {
  const { draft, view } = desk;
  const qualities = own?.qualities ?? [];
  const { menu, ready, power } = choosePower(desk, "power", t("powers.orPower"), t("powers.ordinary"));
  const answer = (each: string): string => draft(each).trim() || (each === "quality" && ready?.name) || "";
  // C59: a martial art takes the specialisation's place.
  const steps = STEPS.filter((each) => each !== "specialisation" || power?.kind !== "art");
  const step = pickOne(desk, "step", steps as [(typeof STEPS)[number]], (each) => ({
    label: t(`levelUp.step.${each}`),
    icon: answer(each) && "success",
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
    String(
      Math.max(
        0,
        kinds.findIndex(({ colour }) => colour === ready?.system.colour),
      ),
    ),
  );
  const [first = "", ...others] = qualities.map((quality) => quality.id);
  const base = pickOne(desk, "base", [first, ...others], (each) => ({
    label: qualities.find((quality) => quality.id === each)?.name ?? "",
  }));

  const [enemy = "", weakness = "", name = "", speciality = "", contact = "", talent = ""] =
    STEPS.map(answer);
  const quality = { name, colour: "red" as const, ...kinds[Number(kind.value)], power };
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
  const next = steps[steps.indexOf(step.value) + 1];
  const choices: Partial<Record<string, Row>> = {
    quality: { buttons: kind.buttons },
    specialisation: { buttons: first ? base.buttons : [] },
  };
  const field = { draft: step.value, label: t(`levelUp.ask.${step.value}`), maxLength: MAX_NAME_LENGTH };
  return {
    rows: [
      { buttons: step.buttons },
      { heading: t(`levelUp.step.${step.value}`), hint: t(`levelUp.about.${step.value}`) },
      choices[step.value] ?? {},
      step.value === "quality"
        ? { menu, field: { ...field, placeholder: ready?.name }, hint: power?.notes }
        : { field },
    ],
    hint: view.settings.catLife ? t("levelUp.catLife") : "",
    button: next
      ? { ...choiceButton("step", next, t("levelUp.next"), { primary: true }), name: "next" }
      : moveButton({ move, reason: desk.refusalOf(move) }, t("levelUp.finish", { level: level + 1 }), {
          primary: true,
          seat: desk.seat,
        }),
  };
}
