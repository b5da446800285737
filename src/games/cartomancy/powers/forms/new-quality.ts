import type { PowerEntry } from "../../../../content/cartomancy/powers/index.ts";
import { MAX_NAME_LENGTH } from "../../../../rules/cartomancy/moves/schema-parts.ts";
import { qualityKinds, type NewQuality } from "../../../../rules/cartomancy/moves/seats.ts";
import { isQualityKind, QUALITY_KINDS } from "../../../../rules/cartomancy/powers/power.ts";
import type { Button, Field } from "../../../../ui/controls.ts";
import type { FormDesk, FormPage } from "../../forms/character-form.ts";
import { optionsOf, pickOne, type Desk } from "../../window/desk.ts";
import { behaviourName, t } from "../../wording.ts";
import { chosenPower, kindsInPlay, powerGroups, type Menu } from "../menu.ts";
import type { Owned } from "../offers.ts";
import { sending } from "./parts.ts";

// The powers that are taken as qualities: at creation, in turns, or with a level.

export interface PowerChoice {
  /** Missing while no such power is switched on. */
  menu?: Menu;
  ready?: PowerEntry;
  power?: NewQuality["power"];
}

export function choosePower(desk: Desk, draft: string, label: string, blank: string): PowerChoice {
  const kinds = kindsInPlay(desk.view.settings, QUALITY_KINDS);
  const ready = chosenPower(desk.draft(draft), kinds);
  const { kind, damage = 0, steps = [], notes = "" } = ready?.system ?? {};
  return {
    ...(kinds.length > 0 && { menu: { draft, label, blank, groups: powerGroups(kinds) } }),
    ...(kind && isQualityKind(kind) && { ready, power: { kind, damage, steps, notes } }),
  };
}

/** The name and colour of a power that has been chosen. */
export function shapePower(
  desk: Desk,
  draft: string,
  { ready, power }: PowerChoice,
): { quality: NewQuality; field: Field; buttons: Button[] } {
  const kinds = qualityKinds(desk.view.settings);
  const usual = kinds.find(({ colour }) => colour === (ready?.system.colour ?? "red"));
  const keyOf = ({ suit, colour = "red" }: Partial<NewQuality> = {}): string => suit ?? colour;
  const find = (key: string): Partial<NewQuality> => kinds.find((each) => keyOf(each) === key) ?? {};
  const describe = (key: string): { label: string } => {
    const { suit } = find(key);
    return { label: suit ? behaviourName(suit) : t(`colour.${key}`) };
  };
  const { value, buttons } = pickOne(
    desk,
    `${draft} ${ready?.id}`,
    kinds.map(keyOf) as [string],
    describe,
    keyOf(usual),
  );
  const label = t("powers.itsName");
  return {
    quality: { name: desk.draft(draft).trim() || (ready?.name ?? ""), colour: "red", ...find(value), power },
    field: { draft, label, placeholder: ready?.name || label, maxLength: MAX_NAME_LENGTH },
    buttons,
  };
}

/** Under the house rule of picking qualities in turns. */
export function describePowerPick(desk: FormDesk, { id }: Owned): FormPage {
  const choice = choosePower(desk, "power", t("powers.heading"), t("powers.none"));
  const { quality, field, buttons } = shapePower(desk, "name", choice);
  const { name: text, ...rest } = quality;
  const at = optionsOf(desk.view, "pickQuality", id)[0]?.move.at ?? "";
  return {
    rows: [{ menu: choice.menu, field, hint: choice.power?.notes }, { buttons }],
    ...sending(desk, { type: "pickQuality", at, character: id, text, ...rest }, t("temptation.confirm")),
  };
}
