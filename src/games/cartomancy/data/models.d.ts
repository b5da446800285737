import type { SubType } from "../../../foundry/build.ts";
import type { CharacterData } from "./character.ts";
import type { FoeData } from "./foe.ts";
import type { GearData } from "./gear.ts";
import type { PowerData } from "./power.ts";
import type { QualityData } from "./quality.ts";

declare global {
  interface BlackHandActors
    extends Record<SubType<"character">, typeof CharacterData>, Record<SubType<"foe">, typeof FoeData> {}
  interface BlackHandItems
    extends Record<SubType<"quality">, typeof QualityData>, Record<SubType<"gear">, typeof GearData>, Record<SubType<"power">, typeof PowerData> {}
}
