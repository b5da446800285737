import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import { VULNERABILITY_COUNT } from "../../../rules/cartomancy/settings.ts";
import { choiceButton, moveButton } from "../../../ui/controls.ts";
import type { Desk } from "../window/desk.ts";
import { t } from "../wording.ts";
import type { FormPage } from "./character-form.ts";

/** C48: the ten are pressed from the strongest pull to the weakest. After an adventure, two are pressed to swap. */
export function describeVulnerabilities(
  { view, choice, seat }: Desk,
  { id: character, own }: CharacterView,
): FormPage {
  const names = view.settings.vulnerabilities;
  const ranked = own?.vulnerabilities ?? [];
  const isSwap = ranked.length > 0;
  const picked = (choice("picked") ?? "").split(" ").filter(Boolean).map(Number);
  const values = names.map(
    (_, place) => ranked[place] ?? (picked.includes(place) ? VULNERABILITY_COUNT - picked.indexOf(place) : 0),
  );

  const buttons = names.map((name, place) => {
    const pressed = picked.includes(place);
    const next = pressed ? picked.filter((other) => other !== place) : [...picked, place];
    const label = values[place] ? t("gm.numberNow", { field: name, value: values[place] }) : name;
    return { ...choiceButton("picked", next.join(" "), label, { pressed }), name: `vulnerability${place}` };
  });
  const [first, second] = picked;
  const move = isSwap ? { type: "swap", character, first, second } : { type: "rank", character, values };
  const about = `BLACKHAND.cartomancy.temptation.${isSwap ? "aboutSwap" : "aboutRank"}`;
  const reason = picked.length === (isSwap ? 2 : VULNERABILITY_COUNT) ? null : about;
  return {
    rows: [{ hint: game.i18n.localize(about) }, { buttons }],
    button: moveButton({ move, reason }, t("temptation.confirm"), { primary: true, seat }),
  };
}
