import { COLOURS } from "../../../rules/cartomancy/cards.ts";
import { choiceField, formatField, textField } from "./fields.ts";

const qualitySchema = () => ({
  format: formatField(),
  colour: choiceField(COLOURS, "red"),
  specialisations: new foundry.data.fields.ArrayField(textField(), { required: true, nullable: false }),
  notes: textField(),
});
type QualitySchema = ReturnType<typeof qualitySchema>;

export class QualityData extends foundry.abstract.TypeDataModel<QualitySchema, Item.Implementation> {
  static override defineSchema(): QualitySchema {
    return qualitySchema();
  }
}
