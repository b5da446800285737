import { COLOURS, SUITS } from "../../../rules/cartomancy/cards.ts";
import { ARMOUR_STATES, slotsOf, WEAPON_MAKES } from "../../../rules/cartomancy/gear.ts";
import { isQualityKind } from "../../../rules/cartomancy/powers/power.ts";
import { GearData } from "../data/gear.ts";
import { PowerData } from "../data/power.ts";
import type { QualityData } from "../data/quality.ts";
import { describePower } from "../powers/item-sheet.ts";
import { behaviourName, t, tCount } from "../wording.ts";
import { selectable } from "./base.ts";
import { GEAR_TRAITS } from "./character-context.ts";

function describeQuality({ colour, suit, specialisations }: QualityData | PowerData): object {
  return {
    selects: [
      {
        key: "colour",
        label: t("sheet.colourLabel"),
        options: selectable(COLOURS, colour, (each) => t(`sheet.colour.${each}`)),
      },
      {
        key: "suit",
        label: t("sheet.suitLabel"),
        options: selectable(["" as const, ...SUITS], suit, (each) =>
          each ? behaviourName(each) : t("foe.none"),
        ),
      },
    ],
    specialisations: specialisations.join("\n"),
  };
}

function describeGear(system: GearData): object {
  return {
    traits: GEAR_TRAITS.map((trait) => ({ trait, label: t(`gear.${trait}`), checked: system[trait] })),
    selects: [
      {
        key: "impact",
        isNumber: true,
        label: t("sheet.weapon"),
        options: selectable([0, 1, 2, 3], system.impact, (each) => t(`impact.${each}`)),
      },
      {
        key: "make",
        label: t("sheet.make"),
        options: selectable(WEAPON_MAKES, system.make, (each) => t(`make.${each}`)),
      },
      {
        key: "armour",
        label: t("sheet.armour"),
        options: selectable(["none", ...ARMOUR_STATES], system.armour, (each) => t(`armour.${each}`)),
      },
    ],
    size: tCount("sheet.slots", slotsOf(system)),
  };
}

export function describeItem(system: QualityData | GearData | PowerData): object {
  const { notes } = system;
  if (system instanceof GearData) return { notes, gear: describeGear(system) };
  if (!(system instanceof PowerData)) return { notes, quality: describeQuality(system) };
  return {
    notes,
    power: describePower(system),
    quality: isQualityKind(system.kind) && describeQuality(system),
  };
}
