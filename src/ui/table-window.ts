import type { ClosingOptions, RenderOptions } from "../foundry/bases.ts";
import { templatePath } from "../foundry/build.ts";
import { notify } from "../foundry/text.ts";
import type { Action } from "../table/referee/protocol.ts";
import type { Table } from "../table/table.ts";
import { AnimationClock } from "./animation-clock.ts";
import { Changes } from "./changes.ts";
import { inTurn } from "./in-turn.ts";
import type { Lobby } from "./lobby.ts";
import { applyMarks, type Marks } from "./marks.ts";
import { moveByArrow, nextActionIn } from "./next-action.ts";
import { loadPartials } from "./partials.ts";
import { PatchedWindow } from "./patched.ts";
import { rollingDice } from "./rolling-dice.ts";
import { BrowserMemory } from "./browser-memory.ts";
import { describeBar } from "./table-bar.ts";
import { Typing } from "./typing.ts";

export type Placement = Record<"left" | "width", number>;

export const BAR_PART = { template: templatePath("ui/table-bar") };

/** What this user has picked in one of a table's windows. */
export function choicesAt({ id }: Pick<Table, "id">, window = "table"): BrowserMemory {
  return new BrowserMemory(`black-hand-${window}-${id} ${game.user.id} choices`);
}

/** Shows a view and sends moves. A game's window says what its parts hold, and this does the rest. */
export abstract class TableWindow<State = unknown, Move = unknown, View = unknown> extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["black-hand"],
    window: { icon: "fa-solid fa-hand", resizable: true },
    actions: {
      play: TableWindow.#onPlay,
      choose: TableWindow.#onChoose,
      step: TableWindow.#onStep,
      request: TableWindow.#onRequest,
      replay: TableWindow.#onReplay,
      dismissRecap: TableWindow.#onDismissRecap,
      games: TableWindow.#onGames,
      restore: TableWindow.#onRestore,
      seats: TableWindow.#onSeats,
    },
  } as object;

  readonly table: Table<State, Move, View>;
  /** Set on a game's main window, which the lobby opens. */
  host: Pick<Lobby, "showLauncher" | "showReplay" | "showSeats" | "scheduleRefresh"> | null = null;
  /** Whether to offer a recap of what was played before this user first looked. */
  isNewcomer = false;
  /** What this user has picked in the window and not yet sent. */
  protected readonly choices: BrowserMemory;
  protected readonly typing: Typing;
  readonly #clock = new AnimationClock();
  readonly #sending = new Set<string>();
  /** What the parts were last told to show, or `null` while the window is closed. */
  #context: Record<string, unknown> | null = null;
  readonly #contextChanges = new Changes();
  readonly #markChanges = new Changes();
  #focusDue: (() => HTMLElement | null | undefined) | null = null;
  #hadKeyboard = false;
  #redrawn: Promise<unknown> = Promise.resolve();
  /** Whether it was last asked to open or to close. Foundry does either some time later. */
  #isWanted = false;

  constructor(table: Table<State, Move, View>, name = "table") {
    super({ id: `black-hand-${name}-${table.id}` });
    this.table = table;
    this.choices = choicesAt(table, name);
    this.typing = new Typing(new BrowserMemory(`${this.id} ${game.user.id} drafts`));
  }

  override get title(): string {
    return this.table.entry.name;
  }

  /** The context of each of the game's parts, under the part's id. `marks` holds any `Marks`. */
  protected abstract describe(state: State): Record<string, object>;

  /** Not `rendered`, which Foundry turns off during each redraw. */
  get isInSight(): boolean {
    return this.#context !== null && !this.minimized;
  }

  /** Closed, and not about to open again. */
  get isPutAway(): boolean {
    return this.#context === null && !this.#isWanted;
  }

  open(position?: Placement): void {
    this.#isWanted = true;
    this.#updateContext();
    void this.render({ force: true, ...(position && { position }) });
  }

  override close(options?: ClosingOptions): Promise<this> {
    this.#isWanted = false;
    return super.close(options);
  }

  /** Redraws only the parts that changed, so that other people's moves disturb no click or scroll. */
  refresh(): void {
    if (!this.#context) return;
    const landing = rollingDice(this.table);
    if (landing) return void landing.then(() => this.refresh());
    const { PARTS } = this.constructor as typeof PatchedWindow;
    const changed = this.#updateContext();
    const window = changed.includes("windowTitle") && { window: { title: this.title } };
    if (changed.length > 0)
      this.#redrawn = this.render({ parts: changed.filter((key) => key in PARTS), ...window });
  }

  /** Opens the window if need be, and puts the keyboard on what this user can do next. */
  focusNextAction(): void {
    this.#focusDue = () => this.nextAction();
    this.open();
  }

  /** Closes, and forgets what was picked and typed. */
  protected dismiss(): void {
    this.choices.clear();
    this.typing.clearAll();
    void this.close();
  }

  /** Moves the focus there after the next redraw. */
  protected focusOnceDrawn(selector: string): void {
    this.#focusDue = () => this.element.querySelector<HTMLElement>(selector);
  }

  protected nextAction(): HTMLElement | undefined {
    return nextActionIn(this.element);
  }

  protected onPlayed?(): void;

  /** Sends a button's move. A second press while the first is on its way does nothing. */
  protected async send(
    event: Pick<PointerEvent, "detail">,
    button: HTMLElement,
    request: () => Promise<{ ok: true } | { ok: false; reason: string }>,
  ): Promise<boolean> {
    const { reason } = button.dataset;
    const name = button.getAttribute("name") ?? "";
    if (reason) notify("warn", "BLACKHAND.table.disabled", { reason });
    // The second half of a double click may land on whatever button has taken the first one's place.
    if (reason || event.detail > 1 || this.#sending.has(name)) return false;

    this.#sending.add(name);
    button.setAttribute("aria-busy", "true");
    const answer = await request();
    button.removeAttribute("aria-busy");
    this.#sending.delete(name);
    if (!answer.ok) notify("warn", answer.reason);
    return answer.ok;
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    // A window reopened during its closing animation has just forgotten its context.
    if (!this.#context) this.#updateContext();
    return { ...this.#context, id: this.id };
  }

  protected override _replaceHTML(
    drawn: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    // Someone who was typing must not find their next space bar pressing a button.
    this.#hadKeyboard = content.querySelector(":focus-visible:not(input, textarea)") !== null;
    const marks = (this.#context?.marks ?? {}) as Marks;
    // Marked first, or the patch would take off what the shown part has.
    for (const next of Object.values(drawn)) applyMarks(next, marks);
    super._replaceHTML(drawn, content, options);
    applyMarks(content, marks, this.#markChanges.in(marks));
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.typing.listen(this.element, () => this.refresh());
    // Focus moves on after each move, so a held key would make one move after another.
    this.element.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter" && (event.target as Element).matches("button"))
        event.preventDefault();
      moveByArrow(event, this.element);
    });
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.typing.restoreDrafts(this.element);
    this.#clock.stamp(this.element);
    // Foundry gives focus back only to a control that is still there.
    const lostKeyboard = this.#hadKeyboard && !this.element.matches(":focus-within");
    (this.#focusDue?.() ?? (lostKeyboard ? this.nextAction() : null))?.focus();
    this.#focusDue = null;
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#context = null;
    this.host?.scheduleRefresh();
  }

  /** Gives the keys that have changed. */
  #updateContext(): string[] {
    const { state } = this.table;
    const bar = describeBar(this.table, state, this.isNewcomer);
    this.#context = { bar, windowTitle: this.title, ...(state && this.describe(state)) };
    return this.#contextChanges.in(this.#context);
  }

  static async #onPlay(
    this: TableWindow,
    event: Pick<PointerEvent, "detail">,
    button: HTMLElement,
  ): Promise<void> {
    const { move = "{}", seat, textFrom, spends = textFrom } = button.dataset;
    const sent = this.typing.draft(spends ?? "");
    const text = textFrom && { text: sent };
    const played = await this.send(event, button, () =>
      this.table.play({ ...JSON.parse(move), ...text }, seat),
    );
    if (!played) return;
    if (spends) {
      this.typing.markSent(this.element, spends, sent);
      this.refresh();
    }
    this.onPlayed?.();
  }

  /** A press waits until the one before is drawn, which gives its button the next value. */
  static async #onStep(this: TableWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    const press = async (): Promise<void> => {
      if (!button.isConnected) return;
      if (button.dataset.steps === "play") await TableWindow.#onPlay.call(this, { detail: 1 }, button);
      else TableWindow.#onChoose.call(this, event, button);
      this.refresh();
      await this.#redrawn;
    };
    await inTurn(this, press);
  }

  static #onReplay(this: TableWindow): void {
    this.host?.showReplay(this.table);
    TableWindow.#onDismissRecap.call(this);
  }

  static #onDismissRecap(this: TableWindow): void {
    this.isNewcomer = false;
    this.refresh();
  }

  static #onSeats(this: TableWindow): void {
    this.host?.showSeats(this.table);
  }

  static #onGames(this: TableWindow): void {
    this.host?.showLauncher();
  }

  static #onChoose(this: TableWindow, _event: PointerEvent, button: HTMLElement): void {
    const { choice = "", value = "" } = button.dataset;
    this.choices.set(choice, value);
    this.refresh();
  }

  static async #onRestore(this: TableWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.send(event, button, () => this.table.restore());
  }

  static async #onRequest(this: TableWindow, event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.send(event, button, () =>
      this.table.request(JSON.parse(button.dataset.request ?? "{}") as Action),
    );
  }
}
