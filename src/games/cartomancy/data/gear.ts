import { flagField, formatField, textField } from "./fields.ts";

const gearSchema = () => ({
  format: formatField(),
  trivial: flagField(),
  twoHanded: flagField(),
  hidden: flagField(),
  valuable: flagField(),
  destroyed: flagField(),
  notes: textField(),
});
type GearSchema = ReturnType<typeof gearSchema>;

export class GearData extends foundry.abstract.TypeDataModel<GearSchema, Item.Implementation> {
  static override defineSchema(): GearSchema {
    return gearSchema();
  }
}
