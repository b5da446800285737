import { ItemSheetBase } from "../../../foundry/bases.ts";
import { templatePath } from "../../../foundry/build.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;
type Context = Awaited<ReturnType<Sheet["_prepareContext"]>>;

/** A card's fields beside the card that they make. Foundry needs the class at start, and the rest loads later. */
export class EstablishmentSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["black-hand", "bh-mafia-mania", "bh-sheet"],
    position: { width: 660 },
    form: { submitOnChange: true },
    actions: { rolls: EstablishmentSheet.#onRolls },
  };

  static override PARTS = { sheet: { template: templatePath("games/mafia-mania/sheet"), scrollable: [""] } };

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): Promise<Context> {
    const { describeSheet } = await import("./sheet-context.ts");
    return Object.assign(
      await super._prepareContext(options),
      { id: this.id },
      await describeSheet(this.item),
    );
  }

  /** Foundry's picture chooser answers only to an image, which the keyboard cannot press by itself. */
  protected override async _onRender(...rendering: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...rendering);
    const picture = this.element.querySelector<HTMLElement>("[data-edit]");
    picture?.addEventListener("keydown", ({ key }) => (key === "Enter" || key === " ") && picture.click());
  }

  static async #onRolls(this: EstablishmentSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.item.update({ ["system.rolls" as string]: JSON.parse(button.dataset.rolls ?? "[]") });
  }
}
