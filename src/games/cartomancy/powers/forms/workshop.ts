import { SUITS } from "../../../../rules/cartomancy/cards.ts";
import { MAX_NUMBER } from "../../../../rules/cartomancy/moves/schema-parts.ts";
import { humanityAt } from "../../../../rules/cartomancy/powers/costs.ts";
import { implantsCost } from "../../../../rules/cartomancy/powers/cyber.ts";
import { ticksFor } from "../../../../rules/cartomancy/powers/gadgets.ts";
import type { Power } from "../../../../rules/cartomancy/powers/power.ts";
import type { FormDesk, FormPage, FormRow } from "../../forms/character-form.ts";
import { stepper, type Desk } from "../../window/desk.ts";
import { t } from "../../wording.ts";
import type { Owned } from "../offers.ts";
import { humanityLine } from "../wording.ts";
import { pickEffect, pickFigures, pickName, pickNamed, sending } from "./parts.ts";

// What is bought or built between adventures.

/** The cheapest implant costs 1, and presence runs to 10. */
const MOST_IMPLANTS = 10;

type Implant = Pick<Power, "name" | "trigger" | "damage" | "effect">;

function readImplant(desk: Desk, place: number): { implant: Implant; rows: FormRow[] } {
  const { name, ready, rows } = pickName(desk, `implant${place}`, "implant");
  const key = `${place} ${ready?.id}`;
  const { rows: figureRows, ...figures } = pickFigures(desk, key, ready?.system);
  const { effect, row } = pickEffect(desk, key, ready?.system.effect ?? "");
  return { implant: { name, effect, ...figures }, rows: [...rows, ...figureRows, row] };
}

/** C68: one visit may buy several implants. */
export function describeShop(desk: FormDesk, { id, level, own }: Owned): FormPage {
  const all = Array.from({ length: MOST_IMPLANTS }, (_, place) => readImplant(desk, place));
  const shown = all.slice(0, all.findLastIndex(({ implant }) => implant.name) + 2);
  const tabs = shown.map(({ implant, rows }, place) => ({
    ...{ id: String(place), name: implant.name || t("powers.shop.new"), rows },
  }));
  const tab = pickNamed(desk, "implant", t("powers.shop.visit"), tabs);
  const implants = shown.map(({ implant }) => implant).filter(({ name }) => name);
  const cost = implantsCost(implants);
  const after = humanityAt(level, own.humanityLost + cost + 1, desk.view.settings);
  return {
    rows: [tab.row, ...(tab.picked?.rows ?? []), { hint: t("powers.shop.about") }],
    chips: [
      { icon: "gear", text: t("powers.shop.tally", { cost, presence: own.presence }) },
      ...(cost > 0 ? [humanityLine(after, true)] : []),
    ],
    ...sending(desk, { type: "shop", character: id, implants }, t("desk.ask")),
  };
}

/** C71. */
export function describeBuilding(desk: FormDesk, { id, experience }: Owned): FormPage {
  const { name, ready, rows } = pickName(desk, "name", "gadget");
  const steppers = SUITS.map((suit) => ({
    suit,
    ...stepper(desk, `${suit} ${ready?.id}`, t(`powers.field.${suit}`), {
      ...{ start: ready?.system.charges?.[suit] ?? 0, min: 0, max: MAX_NUMBER },
    }),
  }));
  const charges = Object.fromEntries(steppers.map(({ suit, value }) => [suit, value])) as Power["charges"];
  const tally = { cost: ticksFor(charges), held: experience };
  return {
    rows: [...rows, ...steppers.map(({ row }) => row), { hint: t("powers.build.about") }],
    chips: [{ icon: "gear", text: t(`powers.build.tally.${desk.view.settings.experience}`, tally) }],
    ...sending(desk, { type: "build", character: id, name, charges }, t("desk.ask")),
  };
}
