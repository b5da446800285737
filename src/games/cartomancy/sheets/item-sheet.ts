import { ItemSheetBase } from "../../../foundry/bases.ts";
import { templatePath } from "../../../foundry/build.ts";
import { COLOURS, SUITS } from "../../../rules/cartomancy/cards.ts";
import { ARMOUR_STATES, slotsOf, WEAPON_MAKES } from "../../../rules/cartomancy/gear.ts";
import { loadPartials } from "../../../ui/partials.ts";
import { GearData } from "../data/gear.ts";
import { QualityData } from "../data/quality.ts";
import { behaviourName, t, tCount } from "../wording.ts";
import { selectable } from "./base.ts";
import { GEAR_TRAITS } from "./character-context.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;
type Context = Awaited<ReturnType<Sheet["_prepareContext"]>>;

function describeQuality({ colour, suit, specialisations }: QualityData): object {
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

/** The sheet of a quality or of a piece of gear. */
export class CartomancyItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["black-hand", "bh-cartomancy", "bh-sheet"],
    position: { width: 380 },
    form: { submitOnChange: true },
  };

  static override PARTS = { sheet: { template: templatePath("games/cartomancy/item-sheet") } };

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): Promise<Context> {
    await loadPartials();
    const { name } = this.item;
    const system = this.item.system as QualityData | GearData;
    return Object.assign(await super._prepareContext(options), {
      id: this.id,
      name,
      notes: system.notes,
      quality: system instanceof QualityData && describeQuality(system),
      gear: system instanceof GearData && describeGear(system),
    });
  }

  /** Specialisations are typed one to a line and stored as a list, which no form field maps to. */
  protected override async _onRender(...rendering: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...rendering);
    const field = this.element.querySelector<HTMLTextAreaElement>("[data-specialisations]");
    field?.addEventListener("change", (event) => {
      event.stopPropagation();
      const lines = field.value.split("\n").map((line) => line.trim());
      void this.item.update({ ["system.specialisations" as string]: lines.filter(Boolean) });
    });
  }
}
