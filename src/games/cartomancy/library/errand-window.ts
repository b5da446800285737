import type { RenderOptions } from "../../../foundry/bases.ts";
import { messageOf, notify } from "../../../foundry/text.ts";
import { actionButton, type Button, type Look } from "../../../ui/controls.ts";
import type { Lobby } from "../../../ui/lobby.ts";
import { loadPartials } from "../../../ui/partials.ts";
import { BrowserMemory } from "../../../ui/browser-memory.ts";
import { PatchedWindow } from "../../../ui/patched.ts";

/** What the parts of such a window are drawn from. */
export interface Counter {
  lobby: Lobby;
  choice(name: string): string | undefined;
  choose(name: string, value: string): void;
  /** A button that runs a task. `name` is unique in the window. */
  errand(name: string, label: string, run: () => Promise<unknown>, look?: Look): Button;
}

/** A GM's window that needs no table to open. Its buttons run errands, one at a time. */
export abstract class ErrandWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["black-hand", "bh-cartomancy"],
    window: { icon: "fa-solid fa-book", resizable: true },
    actions: { errand: ErrandWindow.#onErrand, choose: ErrandWindow.#onChoose },
  } as object;

  readonly #counter: Counter;
  readonly #errands = new Map<string, () => Promise<unknown>>();
  /** What the parts were last told to show, or `null` while the window is closed. */
  #context: Record<string, object> | null = null;
  #isBusy = false;

  constructor(lobby: Lobby) {
    super();
    const choices = new BrowserMemory(`${this.id} ${game.user.id} choices`);
    this.#counter = {
      lobby,
      choice: (name) => choices.get(name),
      choose: (name, value) => choices.set(name, value),
      errand: (name, label, run, look) => {
        this.#errands.set(name, run);
        return actionButton("errand", label, { errand: name }, look);
      },
    };
    lobby.tables.onChange(() => this.refresh());
  }

  /** The context of each part, under the part's id. */
  protected abstract describe(counter: Counter): Record<string, object>;

  async open(position: { left?: number } = {}): Promise<void> {
    this.#context = this.describe(this.#counter);
    await this.render({ force: true, position });
  }

  protected refresh(): void {
    const shown = this.#context;
    if (!shown) return;
    const next = (this.#context = this.describe(this.#counter));
    const parts = Object.keys(next).filter((id) => JSON.stringify(shown[id]) !== JSON.stringify(next[id]));
    if (parts.length > 0) void this.render({ parts });
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    return { ...this.#context, id: this.id };
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#context = null;
  }

  static #onChoose(this: ErrandWindow, _event: PointerEvent, button: HTMLElement): void {
    this.#counter.choose(button.dataset.choice ?? "", button.dataset.value ?? "");
    this.refresh();
  }

  static async #onErrand(this: ErrandWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    if (this.#isBusy || event.detail > 1) return;
    this.#isBusy = true;
    button.setAttribute("aria-busy", "true");
    try {
      await this.#errands.get(button.dataset.errand ?? "")?.();
    } catch (error) {
      notify("warn", "BLACKHAND.cartomancy.library.failed", { cause: messageOf(error) });
    }
    button.removeAttribute("aria-busy");
    this.#isBusy = false;
    this.refresh();
  }
}
