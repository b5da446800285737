import type { SubType } from "../../../foundry/build.ts";
import type { CharacterData } from "./character.ts";
import type { FoeData } from "./foe.ts";
import type { GearData } from "./gear.ts";
import type { PowerData } from "./power.ts";
import type { QualityData } from "./quality.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface DataModelConfig {
    Actor: Record<SubType<"character">, typeof CharacterData> & Record<SubType<"foe">, typeof FoeData>;
    Item: Record<SubType<"quality">, typeof QualityData> &
      Record<SubType<"gear">, typeof GearData> &
      Record<SubType<"power">, typeof PowerData>;
  }
}
