import { CONDITIONS } from "../../../rules/cartomancy/conditions.ts";
import { MAX_NUMBER } from "../../../rules/cartomancy/moves/schema-parts.ts";

const { BooleanField, NumberField, StringField } = foundry.data.fields;

const PRESENT = { required: true, nullable: false } as const;
type Present = typeof PRESENT;

export function textField(): foundry.data.fields.StringField<Present & { initial: string }> {
  return new StringField({ ...PRESENT, initial: "" as string });
}

export function flagField(): foundry.data.fields.BooleanField<Present & { initial: boolean }> {
  return new BooleanField({ ...PRESENT, initial: false as boolean });
}

export function wholeField(
  initial: number,
  min: number,
): foundry.data.fields.NumberField<Present & { integer: true; initial: number; min: number }> {
  return new NumberField({ ...PRESENT, integer: true, initial, min });
}

export function choiceField<Choice extends string>(
  choices: readonly Choice[],
  initial: Choice,
): foundry.data.fields.StringField<Present, Choice, Choice, Choice> {
  return new StringField({ ...PRESENT, choices: [...choices], initial } as Present);
}

/** The version of a model's stored shape, for a later migration to start from. */
export function formatField(): ReturnType<typeof wholeField> {
  return wholeField(1, 1);
}

export function listField<Element extends foundry.data.fields.DataField.Any>(element: Element) {
  return new foundry.data.fields.ArrayField(element, PRESENT);
}

/** A choice that may also be none, which is stored as "". */
export function optionalField<Choice extends string>(
  choices: readonly Choice[],
): foundry.data.fields.StringField<Present, Choice | "", Choice | "", Choice | ""> {
  return new StringField({ ...PRESENT, blank: true, choices: [...choices], initial: "" } as Present);
}

/** A `value` of null is a full pool, however its maximum changes. */
export function poolField(max: number) {
  return new foundry.data.fields.SchemaField({
    value: new NumberField({ required: true, nullable: true, integer: true, min: 0, initial: null }),
    max: wholeField(max, 0),
  });
}

export function conditionsField() {
  const fields = { kind: choiceField(CONDITIONS, "stunned"), rounds: countField(0), quality: textField() };
  return listField(new foundry.data.fields.SchemaField(fields));
}

/** Within what a move may carry. */
export function countField(initial: number, min = 0, max = MAX_NUMBER): ReturnType<typeof wholeField> {
  return new NumberField({ ...PRESENT, integer: true, initial, min, max }) as unknown as ReturnType<
    typeof wholeField
  >;
}
