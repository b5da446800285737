import { ActorSheetBase } from "../foundry/bases.ts";
import { loadPartials } from "./partials.ts";
import { TabMemory } from "./tab-memory.ts";
import { Typing } from "./typing.ts";

type Sheet = foundry.applications.sheets.ActorSheetV2;
type Rendering = Parameters<Sheet["_onRender"]>;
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
export abstract class SavingSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS: object = {
    classes: ["black-hand", "bh-sheet"],
    position: { width: 720, height: 610 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  protected readonly typing = new Typing(new TabMemory(`${this.actor.uuid} ${game.user.id} drafts`));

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

  protected override _replaceHTML(...[result, content, options]: Parameters<Sheet["_replaceHTML"]>): void {
    this.typing.beforeSwap(content);
    super._replaceHTML(result, content, options);
    this.typing.afterSwap(content);
  }

  protected override async _onFirstRender(...rendering: Rendering): Promise<void> {
    await super._onFirstRender(...rendering);
    this.typing.listen(this.element);
  }

  protected override async _onRender(...rendering: Rendering): Promise<void> {
    await super._onRender(...rendering);
    this.typing.restoreDrafts(this.element);
  }

  protected async save(path: string, value: unknown): Promise<void> {
    await this.actor.update({ [path]: value });
  }
}
