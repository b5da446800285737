import { NumberField, StringField, type DataField } from "./fields.ts";

export type Fields = Record<string, DataField>;

export const name = (): DataField => new StringField({ required: true, blank: false });
export const text = (): DataField => new StringField({ required: true });
export const integer = (initial: number): DataField =>
  new NumberField({ required: true, nullable: false, integer: true, initial });
