import { ItemSheetBase } from "../../../foundry/bases.ts";
import { templatePath } from "../../../foundry/build.ts";
import { loadPartials } from "../../../ui/partials.ts";
import { Typing } from "../../../ui/typing.ts";
import type { GearData } from "../data/gear.ts";
import type { PowerData } from "../data/power.ts";
import type { QualityData } from "../data/quality.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;
type Context = Awaited<ReturnType<Sheet["_prepareContext"]>>;

/** The sheet of a quality, a piece of gear or a power. */
export class CartomancyItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["black-hand", "bh-cartomancy", "bh-sheet"],
    position: { width: 380 },
    form: { submitOnChange: true },
  };

  static override PARTS = {
    sheet: { template: templatePath("games/cartomancy/item-sheet"), scrollable: [""] },
  };

  readonly #typing = new Typing();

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

  /** Saving one field redraws the sheet while the next is being typed. */
  protected override _replaceHTML(...[result, content, options]: Parameters<Sheet["_replaceHTML"]>): void {
    this.#typing.beforeSwap(content);
    super._replaceHTML(result, content, options);
    this.#typing.afterSwap(content);
  }

  /** No form field maps to a list, so these are saved by hand. */
  protected override async _onRender(...rendering: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...rendering);
    this.#saveList("specialisations", ([typed = ""]) =>
      typed
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    );
    this.#saveList("steps", (typed) => typed.map((name) => name.trim()));
    this.#saveList("uses", (typed) => typed.map((count) => Math.max(0, Math.round(Number(count)))));
  }

  #saveList(name: string, read: (typed: string[]) => unknown[]): void {
    const fields = [...this.element.querySelectorAll<HTMLInputElement>(`[data-list="${name}"]`)];
    for (const field of fields) {
      field.addEventListener("change", (event) => {
        event.stopPropagation();
        void this.item.update({ [`system.${name}`]: read(fields.map(({ value }) => value)) });
      });
    }
  }
}
