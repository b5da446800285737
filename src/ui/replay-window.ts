import { WindowBase, type RenderOptions } from "../foundry/bases.ts";
import { templatePath } from "../foundry/build.ts";
import { say } from "../foundry/text.ts";
import { gameTitle } from "../table/adapter.ts";
import { AnimationClock } from "./animation-clock.ts";
import { actionButton, pressedIf, type Button } from "./controls.ts";
import type { Lobby } from "./lobby.ts";
import { loadPartials } from "./partials.ts";
import { recapOf } from "./recap.ts";
import type { Cursor, Reel } from "./reel.ts";

const START: Cursor = { revision: 0, frame: 0 };

/** Steps through any table's history, beside a recap of its latest results. */
export class ReplayWindow extends WindowBase {
  static override DEFAULT_OPTIONS = {
    classes: ["black-hand", "bh-replay"],
    window: { icon: "fa-solid fa-hand", resizable: true },
    position: { width: 1000, height: 600 },
    actions: { go: ReplayWindow.#onGo, step: ReplayWindow.#onStep, air: ReplayWindow.#onAir },
  };

  static override PARTS = {
    screen: { template: templatePath("ui/replay-screen") },
    controls: { template: templatePath("ui/replay-controls") },
    recap: { template: templatePath("ui/replay-recap"), scrollable: [""] },
  };

  static #shown: ReplayWindow | null = null;

  readonly #lobby: Lobby;
  readonly #reel: Reel;
  readonly #clock = new AnimationClock();
  #cursor: Cursor;
  #isOnAir = false;
  #recap: { revision: number; entries: object[] } | null = null;

  static async show(lobby: Lobby, reel: Reel): Promise<void> {
    await ReplayWindow.#shown?.close();
    ReplayWindow.#shown = new ReplayWindow(lobby, reel);
    await ReplayWindow.#shown.render({ force: true });
    ReplayWindow.#shown.element.querySelector<HTMLElement>('[name="step-previous"]')?.focus();
  }

  private constructor(lobby: Lobby, reel: Reel) {
    super({ id: "black-hand-replay", classes: [`bh-${reel.table.adapter.id}`] });
    this.#lobby = lobby;
    this.#reel = reel;
    this.#cursor = reel.end;
  }

  override get title(): string {
    return say("BLACKHAND.replay.title", { game: gameTitle(this.#reel.table.adapter) });
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const reel = this.#reel;
    const last = reel.end.revision;
    if (this.#recap?.revision !== last) this.#recap = { revision: last, entries: recapOf(reel) };
    const step = (to: string): Button => actionButton("step", say(`BLACKHAND.replay.${to}`), { to });
    const air = pressedIf(actionButton("air", say("BLACKHAND.replay.onAir")), this.#isOnAir);
    return {
      id: this.id,
      picture: reel.pictureAt(this.#cursor),
      caption: reel.captionAt(this.#cursor.revision),
      slider: { value: this.#cursor.revision, last },
      buttons: [...["first", "previous", "next", "last"].map(step), ...(game.user.isGM ? [air] : [])],
      recap: this.#recap.entries,
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      this.#goTo(this.#reel.endOfMove(Number((target as HTMLInputElement).value)));
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#clock.stamp(this.element);
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    if (this.#isOnAir) this.#lobby.stage?.show(this.#reel.table, null);
    this.#isOnAir = false;
  }

  #goTo(cursor: Cursor | null): void {
    this.#cursor = cursor ?? this.#cursor;
    if (this.#isOnAir) this.#lobby.stage?.show(this.#reel.table, this.#cursor);
    void this.render();
  }

  static #onStep(this: ReplayWindow, _event: PointerEvent, { dataset: { to } }: HTMLElement): void {
    const reel = this.#reel;
    if (to === "next" || to === "previous") this.#goTo(reel[to](this.#cursor));
    else this.#goTo(to === "first" ? START : reel.end);
  }

  static #onGo(this: ReplayWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#goTo({ revision: Number(dataset.revision), frame: Number(dataset.frame) });
  }

  static #onAir(this: ReplayWindow): void {
    this.#isOnAir = !this.#isOnAir;
    if (!this.#isOnAir) this.#lobby.stage?.show(this.#reel.table, null);
    this.#goTo(this.#cursor);
  }
}
