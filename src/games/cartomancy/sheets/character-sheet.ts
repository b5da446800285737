import { ActorSheetBase, type PartState } from "../../../foundry/bases.ts";
import { subType, templatePath } from "../../../foundry/build.ts";
import { notify } from "../../../foundry/text.ts";
import type { Tables } from "../../../table/tables.ts";
import { loadPartials } from "../../../ui/partials.ts";
import { Typing } from "../../../ui/typing.ts";
import { adapter } from "../adapter.ts";
import type { CharacterData } from "../data/character.ts";
import { isMarkerLocked } from "../marker-lock.ts";
import { t } from "../wording.ts";
import { describeCharacter } from "./character-context.ts";

type Sheet = foundry.applications.sheets.ActorSheetV2;
type Rendering = Parameters<Sheet["_onRender"]>;
type Context = Awaited<ReturnType<Sheet["_prepareContext"]>>;

interface TableFacts {
  locked: boolean;
  specialSuit: string;
}

export class CharacterSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["black-hand", "bh-cartomancy", "bh-sheet"],
    position: { width: 720, height: 610 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      mark: CharacterSheet.#onMark,
      setChips: CharacterSheet.#onSetChips,
      addItem: CharacterSheet.#onAddItem,
      openItem: CharacterSheet.#onOpenItem,
      removeItem: CharacterSheet.#onRemoveItem,
    },
  };

  static override PARTS = {
    sheet: { template: templatePath("games/cartomancy/character-sheet"), scrollable: [""] },
  };

  static #tables: Tables | null = null;
  readonly #typing = new Typing();
  #shownFacts = "";

  /** Foundry redraws a sheet when its Actor changes. The lock and the special suit are the table's. */
  static follow(tables: Tables): void {
    CharacterSheet.#tables = tables;
    tables.onChange(() => {
      for (const sheet of foundry.applications.instances.values()) {
        if (sheet instanceof CharacterSheet && sheet.#shownFacts !== JSON.stringify(sheet.#facts))
          void sheet.render();
      }
    });
  }

  get #facts(): TableFacts {
    const tables = CharacterSheet.#tables;
    return {
      locked: Boolean(tables && isMarkerLocked(tables, this.actor)),
      specialSuit: tables?.runningOf(adapter)[0]?.state?.settings.specialSuit ?? "",
    };
  }

  protected override async _prepareContext(
    options: Parameters<Sheet["_prepareContext"]>[0],
  ): Promise<Context> {
    await loadPartials();
    const { actor } = this;
    const facts = this.#facts;
    this.#shownFacts = JSON.stringify(facts);
    const system = actor.system as CharacterData;
    return Object.assign(await super._prepareContext(options), {
      ...describeCharacter(system, facts.specialSuit),
      id: this.id,
      locked: facts.locked,
      profile: {
        name: actor.name,
        img: actor.img,
        concept: system.concept,
        level: system.level,
        notes: system.notes,
      },
      isLimited: !actor.testUserPermission(game.user, "OBSERVER"),
    });
  }

  protected override _preSyncPartState(
    id: string,
    next: HTMLElement,
    prior: HTMLElement,
    state: PartState,
  ): void {
    super._preSyncPartState(id, next, prior, state);
    this.#typing.beforeSwap(prior);
  }

  protected override _syncPartState(
    id: string,
    next: HTMLElement,
    prior: HTMLElement,
    state: PartState,
  ): void {
    super._syncPartState(id, next, prior, state);
    this.#typing.afterSwap(next);
  }

  protected override async _onFirstRender(...rendering: Rendering): Promise<void> {
    await super._onFirstRender(...rendering);
    this.#typing.listen(this.element);
  }

  protected override async _onRender(...rendering: Rendering): Promise<void> {
    await super._onRender(...rendering);
    this.#typing.restoreDrafts(this.element);
  }

  #itemOf(button: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(button.dataset.item ?? "");
  }

  static async #onMark(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.actor.update({ ["system.marker" as string]: button.dataset.behaviour });
  }

  static async #onSetChips(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.actor.update({ [`system.${button.dataset.chip}.value`]: Number(button.dataset.value) });
  }

  static async #onAddItem(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const { colour } = button.dataset;
    const kind = colour ? "quality" : "gear";
    const name = this.#typing.draft(kind).trim();
    if (!name) return notify("warn", "BLACKHAND.cartomancy.sheet.nameFirst");
    this.#typing.clear(this.element, kind);
    this.element.querySelector<HTMLElement>(`[data-draft="${kind}"]`)?.focus();
    const sort = Math.max(0, ...this.actor.items.map((item) => item.sort)) + 1;
    const data = { name, type: subType(kind), sort, system: colour ? { colour } : {} } as Item.CreateData;
    await this.actor.createEmbeddedDocuments("Item", [data]);
  }

  static #onOpenItem(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): void {
    void (this.#itemOf(button)?.sheet as foundry.applications.api.ApplicationV2 | null)?.render({
      force: true,
    });
  }

  static async #onRemoveItem(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const item = this.#itemOf(button);
    if (!item) return;
    const content = `<p>${foundry.utils.escapeHTML(t("sheet.confirmRemoval", { name: item.name }))}</p>`;
    const window = { title: "BLACKHAND.cartomancy.sheet.removalTitle" };
    if (await foundry.applications.api.DialogV2.confirm({ window, content })) await item.delete();
  }
}
