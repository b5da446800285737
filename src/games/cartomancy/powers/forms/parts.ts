import { say, sayList } from "../../../../foundry/text.ts";
import type { PowerEntry } from "../../../../content/cartomancy/powers/index.ts";
import { RANKS } from "../../../../rules/cartomancy/cards.ts";
import type { CharacterView } from "../../../../rules/cartomancy/character-view.ts";
import { MANOEUVRES } from "../../../../rules/cartomancy/fight/fight.ts";
import { MAX_NAME_LENGTH, MAX_NUMBER } from "../../../../rules/cartomancy/moves/schema-parts.ts";
import { KING, type Power, type PowerKind } from "../../../../rules/cartomancy/powers/power.ts";
import { moveButton, type Button, type Row } from "../../../../ui/controls.ts";
import type { FormDesk, FormPage, FormRow } from "../../forms/character-form.ts";
import { pickOne, stepper, type Desk } from "../../window/desk.ts";
import { chipCount, t } from "../../wording.ts";
import { chosenPower, powerGroups } from "../menu.ts";
import { rankName, TRIGGERS } from "../wording.ts";

// The controls that the powers' forms share. Each gives a value and the rows that set it.

export function pickNamed<Named extends { id: string; name: string }>(
  desk: Desk,
  name: string,
  label: string,
  among: readonly Named[],
): { picked: Named | undefined; row: Row } {
  const [first = "", ...others] = among.map(({ id }) => id);
  const find = (id: string): Named | undefined => among.find((each) => each.id === id);
  const { value, buttons } = pickOne(desk, name, [first, ...others], (id) => ({
    label: find(id)?.name ?? "",
  }));
  return { picked: find(value), row: { label, buttons: among.length > 0 ? buttons : [] } };
}

/** How many of a price's chips are Efforts. There is a row only while there is a choice. */
export function pickPayment(
  desk: Desk,
  { efforts, confidence }: CharacterView,
  price: number,
): { efforts: number; rows: Row[] } {
  const [first, ...others] = Array.from({ length: price + 1 }, (_, share) => share)
    .filter((share) => share <= efforts.value && price - share <= confidence.value)
    .map(String);
  if (!first || price === 0) return { efforts: 0, rows: [] };
  const { value, buttons } = pickOne(desk, "payment", [first, ...others], (each) => {
    const shares = [
      ["efforts", Number(each)],
      ["confidence", price - Number(each)],
    ] as const;
    return { label: sayList(shares.flatMap(([chip, count]) => (count > 0 ? chipCount(chip, count) : []))) };
  });
  return { efforts: Number(value), rows: [{ label: t("powers.payWith"), buttons }] };
}

/** A name that is typed, or else taken from a ready-made power. */
export function pickName(
  desk: Desk,
  key: string,
  kind: PowerKind,
): { name: string; ready: PowerEntry | undefined; rows: FormRow[] } {
  const ready = chosenPower(desk.draft(`${key}-ready`), [kind]);
  const menu = {
    ...{ draft: `${key}-ready`, label: t("powers.readyMade"), blank: t(`powers.own.${kind}`) },
    groups: powerGroups([kind], { ownToo: false }),
  };
  const field = {
    draft: key,
    label: t(`powers.nameOf.${kind}`),
    placeholder: ready?.name,
    maxLength: MAX_NAME_LENGTH,
  };
  return {
    ...{ name: desk.draft(key).trim() || (ready?.name ?? ""), ready },
    rows: [{ menu, field, hint: ready?.system.notes }],
  };
}

export function pickEffect(
  desk: Desk,
  key: string,
  usual: Power["effect"],
): { effect: Power["effect"]; row: Row } {
  const describe = (each: string): { label: string } => ({
    label: t(each ? `manoeuvre.${each}` : "foe.none"),
  });
  const { value, buttons } = pickOne(desk, `${key} effect`, ["", ...MANOEUVRES], describe, usual);
  return { effect: value, row: { label: t("powers.field.effect"), buttons } };
}

const HIGHEST_NUMBER = 10;

/** C60, C67: the card that sets a power off, and its damage. */
export function pickFigures(
  desk: Desk,
  key: string,
  usual: Partial<Pick<Power, "trigger" | "damage">> = {},
): { trigger: number; damage: number; rows: Row[] } {
  const describe = (height: string): { label: string; description: string } => ({
    label: RANKS[Number(height) - 1] ?? "",
    description: t("powers.trigger", {
      rank: Number(height) > HIGHEST_NUMBER ? rankName(Number(height)) : height,
    }),
  });
  const heights = TRIGGERS.map(String) as [string];
  const trigger = pickOne(desk, `${key} trigger`, heights, describe, String(usual.trigger ?? KING));
  const damage = stepper(desk, `${key} damage`, t("powers.field.damage"), {
    ...{ start: usual.damage ?? 0, min: 0, max: MAX_NUMBER },
  });
  return {
    ...{ trigger: Number(trigger.value), damage: damage.value },
    rows: [{ label: t("powers.field.trigger"), buttons: trigger.buttons }, damage.row],
  };
}

/** A form's one move. While it would be refused, the footer says why. */
export function sending(
  desk: FormDesk,
  move: object,
  label: string,
  reason = desk.refusalOf(move),
): Pick<FormPage, "hint"> & { button: Button } {
  const button = moveButton({ move, reason }, label, { primary: true, seat: desk.seat });
  return { hint: reason ? say(reason) : "", button: { ...button, name: "send" } };
}
