import { subType } from "../../../foundry/build.ts";
import * as cards from "../../../rules/mafia-mania/cards.ts";

export const ESTABLISHMENT = subType("establishment");

const { ArrayField, BooleanField, NumberField, StringField } = foundry.data.fields;
const PRESENT = { required: true, nullable: false } as const;

const whole = (initial: number, min: number, max: number) =>
  new NumberField({ ...PRESENT, integer: true, initial, min, max });
const text = () => new StringField({ ...PRESENT, initial: "" as string });
/** The first choice is the initial one. */
const choice = (...choices: string[]) =>
  new StringField({ ...PRESENT, blank: choices.includes(""), choices, initial: choices[0] ?? "" });

// The fields are a card file's columns. Each effect reads its own, and the others keep what was typed.
const establishmentSchema = () => ({
  format: new NumberField({ ...PRESENT, integer: true, initial: 1, min: 1 }),
  key: text(),
  kind: choice(...cards.KINDS),
  copies: whole(5, 1, cards.MOST_COPIES),
  cost: whole(1, 0, cards.MOST_MONEY),
  rolls: new ArrayField(whole(1, 1, cards.HIGHEST_ROLL), PRESENT),
  trigger: choice(...cards.TRIGGERS),
  effect: choice(...cards.EFFECTS),
  power: choice("", ...cards.POWERS),
  amount: whole(1, 0, cards.MOST_MONEY),
  from: choice(...cards.PAYERS),
  per: choice("", ...cards.MULTIPLIERS, "cards"),
  cards: text(),
  min: whole(10, 0, cards.MOST_MONEY),
  boosts: choice("", ...cards.ESTABLISHMENT_KINDS),
  text: text(),
  limit: whole(0, 0, cards.MOST_COPIES),
  pair: text(),
  starter: new BooleanField({ ...PRESENT, initial: false as boolean }),
  tier: whole(1, 1, cards.TIERS.length),
});
type EstablishmentSchema = ReturnType<typeof establishmentSchema>;

/** One card of a Mafia Mania set, which may be a Landmark. */
export class EstablishmentData extends foundry.abstract.TypeDataModel<
  EstablishmentSchema,
  Item.Implementation
> {
  static override defineSchema(): EstablishmentSchema {
    return establishmentSchema();
  }
}

export function itemsOfSet(folder: string): Item.Stored[] {
  return game.items
    .filter((item) => item.type === ESTABLISHMENT && item.folder?.id === folder)
    .sort((first, second) => first.sort - second.sort);
}

/** A set is a folder of the Items sidebar that holds cards. */
export function setFolders(): Folder.Stored[] {
  return game.folders.filter(({ id, type }) => type === "Item" && itemsOfSet(id).length > 0);
}
