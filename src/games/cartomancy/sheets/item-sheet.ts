import { ItemSheetBase } from "../../../foundry/bases.ts";
import { templatePath } from "../../../foundry/build.ts";
import { COLOURS } from "../../../rules/cartomancy/cards.ts";
import { slotsOf } from "../../../rules/cartomancy/character.ts";
import { GearData } from "../data/gear.ts";
import { QualityData } from "../data/quality.ts";
import { t, tCount } from "../wording.ts";
import { GEAR_TRAITS } from "./character-context.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;
type Context = Awaited<ReturnType<Sheet["_prepareContext"]>>;

function describeQuality({ colour, specialisations }: QualityData): object {
  return {
    colours: COLOURS.map((value) => ({
      value,
      label: t(`sheet.colour.${value}`),
      selected: value === colour,
    })),
    specialisations: specialisations.join("\n"),
  };
}

function describeGear(system: GearData): object {
  return {
    traits: GEAR_TRAITS.map((trait) => ({ trait, label: t(`gear.${trait}`), checked: system[trait] })),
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
