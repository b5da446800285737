import { saveField, saveOnLeaving, type SheetField } from "./field-saving.ts";
import { inTurn } from "./in-turn.ts";
import { loadPartials } from "./partials.ts";
import { BrowserMemory } from "./browser-memory.ts";
import { PatchedActorSheet, PatchedItemSheet } from "./patched.ts";
import { Typing } from "./typing.ts";

type Sheet = foundry.applications.sheets.ActorSheetV2;
type Rendering = Parameters<Sheet["_onRender"]>;
type FormChange = Parameters<Sheet["_onChangeForm"]>;
type Context = Awaited<ReturnType<Sheet["_prepareContext"]>>;

/** The entries of a `<select>`, for the `black-hand-options` partial. */
export function selectable<Value>(
  values: readonly Value[],
  current: unknown,
  labelOf: (value: Value) => string,
): object[] {
  return values.map((value) => ({ value, label: labelOf(value), selected: value === current }));
}

/** An Actor sheet that saves on change, and keeps what is being typed when the Actor changes under it. */
export abstract class SavingSheet extends PatchedActorSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["black-hand", "bh-sheet"],
    position: { width: 720, height: 610 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  protected readonly typing = new Typing(new BrowserMemory(`${this.actor.uuid} ${game.user.id} drafts`));

  protected abstract describe(): object | Promise<object>;

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): Promise<Context> {
    await loadPartials();
    const { name, img } = this.actor;
    const isLimited = !this.actor.testUserPermission(game.user, "OBSERVER");
    return Object.assign(
      await super._prepareContext(options),
      { id: this.id, name, img, isLimited },
      await this.describe(),
    );
  }

  /** For the fields of a list, which no path can name. */
  protected saveUnnamed?(field: SheetField): unknown;

  protected override _onChangeForm(...[, { target }]: FormChange): void {
    void saveField(this.actor, target as SheetField, (field) => this.saveUnnamed?.(field));
  }

  protected override async _onFirstRender(...rendering: Rendering): Promise<void> {
    await super._onFirstRender(...rendering);
    this.typing.listen(this.element);
    saveOnLeaving(this.element);
  }

  protected override async _onRender(...rendering: Rendering): Promise<void> {
    await super._onRender(...rendering);
    this.typing.restoreDrafts(this.element);
  }

  /** Each change of a list is made to the list as the one before left it. */
  protected inTurn(save: () => Promise<void>): Promise<void> {
    return inTurn(this, save);
  }

  protected async save(path: string, value: unknown): Promise<void> {
    await this.actor.update({ [path]: value });
  }
}

/** The same for an Item. */
export abstract class SavingItemSheet extends PatchedItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["black-hand", "bh-sheet"],
    form: { submitOnChange: true },
  };

  protected saveUnnamed?(field: SheetField): unknown;

  protected override _onChangeForm(...[, { target }]: FormChange): void {
    void saveField(this.item, target as SheetField, (field) => this.saveUnnamed?.(field));
  }

  protected override async _onFirstRender(
    ...rendering: Parameters<foundry.applications.sheets.ItemSheetV2["_onRender"]>
  ): Promise<void> {
    await super._onFirstRender(...rendering);
    saveOnLeaving(this.element);
  }
}
