import { packagePath } from "../../../foundry/build.ts";
import { BEHAVIOUR_STATES, BEHAVIOURS, chipMaximum, CHIPS } from "../../../rules/cartomancy/character.ts";
import { STARTING_BEHAVIOURS, type Behaviour, type Bulk } from "../../../rules/cartomancy/character.ts";
import type { Gear, Quality } from "../../../rules/cartomancy/character.ts";
import { choiceField, formatField, textField, wholeField } from "./fields.ts";
import { GearData } from "./gear.ts";
import { QualityData } from "./quality.ts";

const { NumberField, SchemaField } = foundry.data.fields;

export const DEFAULT_PORTRAIT = packagePath("assets/hero.svg");

const behaviourField = (behaviour: Behaviour) =>
  choiceField(BEHAVIOUR_STATES, STARTING_BEHAVIOURS[behaviour]);

/** A `value` of null is a full pool, so a new character has the chips of whatever qualities it is given. */
const poolField = () =>
  new SchemaField({
    value: new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }),
    max: wholeField(0, 0),
  });

const characterSchema = () => ({
  format: formatField(),
  concept: textField(),
  level: wholeField(1, 1),
  behaviours: new SchemaField({
    hearts: behaviourField("hearts"),
    diamonds: behaviourField("diamonds"),
    spades: behaviourField("spades"),
    clubs: behaviourField("clubs"),
    special: behaviourField("special"),
  }),
  marker: choiceField(BEHAVIOURS, "hearts"),
  efforts: poolField(),
  confidence: poolField(),
  notes: textField(),
});
type CharacterSchema = ReturnType<typeof characterSchema>;
type PreCreate = Parameters<
  foundry.abstract.TypeDataModel<CharacterSchema, Actor.Implementation>["_preCreate"]
>;

function itemsOf(actor: Actor.Implementation): { id: string; name: string; system: unknown }[] {
  return actor.items.contents
    .toSorted((first, second) => first.sort - second.sort)
    .map(({ id, name, system }) => ({ id: id ?? "", name, system }));
}

export class CharacterData extends foundry.abstract.TypeDataModel<CharacterSchema, Actor.Implementation> {
  static override defineSchema(): CharacterSchema {
    return characterSchema();
  }

  get qualities(): Quality[] {
    return itemsOf(this.parent).flatMap(({ id, name, system }) =>
      system instanceof QualityData
        ? [{ id, name, colour: system.colour, specialisations: system.specialisations.filter(Boolean) }]
        : [],
    );
  }

  get gear(): (Gear & Bulk)[] {
    return itemsOf(this.parent).flatMap(({ id, name, system }) => {
      if (!(system instanceof GearData)) return [];
      const { destroyed, trivial, twoHanded, hidden, valuable } = system;
      return [{ id, name, destroyed, trivial, twoHanded, hidden, valuable }];
    });
  }

  override prepareDerivedData(): void {
    for (const chip of CHIPS) {
      const max = chipMaximum(chip, this.qualities);
      this[chip].value = Math.min(this._source[chip].value ?? max, max);
      this[chip].max = max;
    }
  }

  /** Unlinked, each token would get a private copy of the character. */
  protected override async _preCreate(...[data, options, user]: PreCreate): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const img = data.img ?? DEFAULT_PORTRAIT;
    this.parent.updateSource({ img, prototypeToken: { actorLink: data.prototypeToken?.actorLink ?? true } });
    return undefined;
  }
}
