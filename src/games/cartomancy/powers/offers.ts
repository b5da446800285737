import { ofKind } from "../../../rules/cartomancy/powers/power.ts";
import { pointsLeft } from "../../../rules/cartomancy/powers/katas.ts";
import type { CharacterView, OwnView } from "../../../rules/cartomancy/character-view.ts";
import { actionButton, type Button, type Panel } from "../../../ui/controls.ts";
import { buttonsOf, type Desk } from "../window/desk.ts";
import { cardName, chipCount, t, tCount } from "../wording.ts";
import { pleaText } from "./pleas.ts";
import { powerTraits } from "./wording.ts";

// What a character's powers put before their player, unasked.

export type Owned = CharacterView & { own: OwnView };
type Offer = (desk: Desk, character: Owned) => Panel[];

export function formButton(form: string, { id }: CharacterView, label: string): Button {
  return actionButton("openForm", label, { form, character: id });
}

/** A button for each foe that the power could be turned on, or else one that just uses it. */
export function aimButtons(desk: Desk, type: "fire" | "force", { id, own }: Owned, used: string): Button[] {
  const power = own.powers.find((each) => each.id === used)?.name ?? "";
  return buttonsOf(desk, type, id, (move, { reason }) => {
    if (move.power !== used || (reason && type === "fire")) return false;
    const foe = desk.view.fight?.foes.find((each) => each.id === move.foe)?.name;
    if (!foe) return { label: t(`powers.${type}.plain`, { power }) };
    return { label: t("powers.on", { foe }), description: t(`powers.${type}.aimed`, { power, foe }) };
  });
}

/** C61, C67, C72. */
const openings: Offer = (desk, character) =>
  character.own.openings.map(({ power, card }) => ({
    heading: t("powers.opening", { card: cardName(card), power: power.name }),
    lines: [{ icon: "special", text: powerTraits(power).join(" · ") }],
    buttons: aimButtons(desk, "fire", character, power.id),
  }));

/** C70. */
const charges: Offer = (desk, { id, own }) =>
  ofKind(own, "gadget").map((gadget) => ({
    heading: t("powers.wouldHelp", { power: gadget.name }),
    lines: [{ icon: "gear", text: powerTraits(gadget).join(" · ") }],
    buttons: buttonsOf(desk, "charge", id, ({ power, suit, use }, { reason }) => {
      return power === gadget.id && !reason && { label: t(`powers.spend.${use}.${suit}`), icon: suit };
    }),
  }));

/** C58. */
const upkeep: Offer = (desk, { id, own }) =>
  ofKind(own, "entity").flatMap((entity) => {
    const payments = buttonsOf(desk, "upkeep", id, ({ power, chip }) => {
      return power === entity.id && { label: t("desk.pay", { chips: chipCount(chip, 1) }), icon: chip };
    });
    const release = buttonsOf(desk, "release", id, ({ power }) => {
      return power === entity.id && { label: t("powers.release", { power: entity.name }) };
    });
    const heading = t("powers.dusk", { power: entity.name });
    return payments.length > 0 ? { heading, buttons: [...payments, ...release] } : [];
  });

const plea: Offer = (desk, character) => {
  const buttons = buttonsOf(desk, "retract", character.id, () => ({ label: t("desk.withdraw") }));
  const request = character.own.plea && pleaText(character, character.own.plea);
  return request ? [{ lines: [{ icon: "waiting", text: t("desk.waiting", { request }) }], buttons }] : [];
};

/** C60, C62: what a level has brought and is not yet spent. */
const growth: Offer = (_desk, character) => {
  const { own, inOracle } = character;
  const points = ofKind(own, "art").reduce((sum, art) => sum + Math.max(0, pointsLeft(own, art)), 0);
  const buttons = [
    ...(points > 0 ? [formButton("train", character, tCount("powers.train.open", points))] : []),
    ...(own.picksOwed > 0
      ? [formButton("attune", character, tCount("powers.attune.open", own.picksOwed))]
      : []),
  ];
  return inOracle ? [] : [{ buttons }];
};

export function describeOffers(desk: Desk, character: Owned): Panel[] {
  const rage = { lines: [{ icon: "danger", text: t("powers.rage.yours") }], buttons: [] };
  const offers = [plea, openings, charges, upkeep, growth].flatMap((offer) => offer(desk, character));
  return [...(character.raging ? [rage] : []), ...offers.filter(({ buttons }) => buttons.length > 0)];
}
