import { subType, templatePath } from "../../../foundry/build.ts";
import { notify } from "../../../foundry/text.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../../rules/cartomancy/settings.ts";
import type { State } from "../../../rules/cartomancy/state.ts";
import type { Tables } from "../../../table/tables.ts";
import { adapter } from "../adapter.ts";
import type { CharacterData } from "../data/character.ts";
import { isMarkerLocked } from "../marker-lock.ts";
import { t } from "../wording.ts";
import { CartomancySheet } from "./base.ts";

interface TableFacts {
  locked: boolean;
  settings: Settings;
}

function showItem(item: Item.Implementation | undefined): void {
  void (item?.sheet as foundry.applications.api.ApplicationV2 | null)?.render({ force: true });
}

export class CharacterSheet extends CartomancySheet {
  static override DEFAULT_OPTIONS = {
    actions: {
      mark: CharacterSheet.#onMark,
      print: CharacterSheet.#onPrint,
      setChips: CharacterSheet.#onSetChips,
      addItem: CharacterSheet.#onAddItem,
      addPower: CharacterSheet.#onAddPower,
      openItem: CharacterSheet.#onOpenItem,
      removeItem: CharacterSheet.#onRemoveItem,
    },
  };

  static override PARTS = {
    sheet: { template: templatePath("games/cartomancy/character-sheet"), scrollable: [""] },
  };

  static #tables: Tables | null = null;
  #shownFacts = "";

  /** Foundry redraws a sheet when its Actor changes. The lock and the house rules are the table's. */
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
      settings:
        (tables?.runningOf(adapter)[0]?.slot?.state as State | undefined)?.settings ?? DEFAULT_SETTINGS,
    };
  }

  protected async describe(): Promise<object> {
    const { describeCharacter } = await import("./character-context.ts");
    const facts = this.#facts;
    this.#shownFacts = JSON.stringify(facts);
    return {
      ...describeCharacter(this.actor.system as CharacterData, facts.settings),
      locked: facts.locked,
      isOwner: this.actor.isOwner,
    };
  }

  #itemOf(button: HTMLElement): Item.Implementation | undefined {
    return this.actor.items.get(button.dataset.item ?? "");
  }

  async #add(
    kind: "quality" | "gear" | "power",
    name: string,
    system: object,
  ): Promise<Item.Implementation | undefined> {
    const sort = Math.max(0, ...this.actor.items.map((item) => item.sort)) + 1;
    const data = { name, type: subType(kind), sort, system } as Item.CreateData;
    return (await this.actor.createEmbeddedDocuments("Item", [data]))?.[0];
  }

  static async #onMark(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.save("system.marker", button.dataset.behaviour);
  }

  static async #onPrint(this: CharacterSheet): Promise<void> {
    const { printSheet } = await import("./print.ts");
    await printSheet({ ...(await this.describe()), name: this.actor.name, img: this.actor.img });
  }

  static async #onSetChips(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.save(`system.${button.dataset.chip}.value`, Number(button.dataset.value));
  }

  static async #onAddItem(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const { colour } = button.dataset;
    const kind = colour ? "quality" : "gear";
    const name = this.typing.draft(kind).trim();
    if (!name) return notify("warn", "BLACKHAND.cartomancy.sheet.nameFirst");
    this.typing.clear(this.element, kind);
    this.element.querySelector<HTMLElement>(`[data-draft="${kind}"]`)?.focus();
    await this.#add(kind, name, colour ? { colour } : {});
  }

  static async #onAddPower(this: CharacterSheet): Promise<void> {
    const chosen = this.typing.draft("power");
    this.typing.clear(this.element, "power");
    const power = (await import("../powers/character-sheet.ts")).powerItem(chosen);
    if (!power) return notify("warn", "BLACKHAND.cartomancy.powers.pickFirst");
    const item = await this.#add("power", power.name, power.system);
    if (power.isBlank) showItem(item);
  }

  static #onOpenItem(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): void {
    showItem(this.#itemOf(button));
  }

  static async #onRemoveItem(this: CharacterSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const item = this.#itemOf(button);
    if (!item) return;
    const content = `<p>${foundry.utils.escapeHTML(t("sheet.confirmRemoval", { name: item.name }))}</p>`;
    const window = { title: "BLACKHAND.cartomancy.sheet.removalTitle" };
    if (await foundry.applications.api.DialogV2.confirm({ window, content })) await item.delete();
  }
}
