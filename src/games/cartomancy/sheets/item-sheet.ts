import { templatePath } from "../../../foundry/build.ts";
import type { SheetField } from "../../../ui/field-saving.ts";
import { loadPartials } from "../../../ui/partials.ts";
import { SavingItemSheet } from "../../../ui/saving-sheet.ts";
import type { GearData } from "../data/gear.ts";
import type { PowerData } from "../data/power.ts";
import type { QualityData } from "../data/quality.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;
type Context = Awaited<ReturnType<Sheet["_prepareContext"]>>;

const LISTS: Record<string, (typed: string[]) => unknown[]> = {
  specialisations: ([lines = ""]) => lines.split("\n").flatMap((line) => line.trim() || []),
  steps: (typed) => typed.map((name) => name.trim()),
  uses: (typed) => typed.map(Number),
};

/** The sheet of a quality, a piece of gear or a power. */
export class CartomancyItemSheet extends SavingItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bh-cartomancy"],
    position: { width: 380 },
  };

  static override PARTS = {
    sheet: { template: templatePath("games/cartomancy/item-sheet"), scrollable: [""] },
  };

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): Promise<Context> {
    const [{ describeItem }] = await Promise.all([import("./item-context.ts"), loadPartials()]);
    const described = describeItem(this.item.system as QualityData | GearData | PowerData);
    return Object.assign(
      await super._prepareContext(options),
      { id: this.id, name: this.item.name },
      described,
    );
  }

  protected override async saveUnnamed({ dataset: { list = "" } }: SheetField): Promise<void> {
    const fields = [...this.element.querySelectorAll<SheetField>(`[data-list="${list}"]`)];
    // Another field of the list may hold something that was refused.
    const typed = fields.map(({ value, defaultValue, validity }) => (validity.valid ? value : defaultValue));
    await this.item.update({ [`system.${list}`]: LISTS[list]?.(typed) });
  }
}
