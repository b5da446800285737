/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- Empty methods show subclasses their signatures. */
import { messageOf, type Data } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { notImplemented } from "../core/strict.ts";
import { showError } from "../interface/notifications.ts";
import { FormDataExtended } from "./form-data.ts";
import { Frame } from "./frame.ts";
import {
  checkForClashes,
  classChain,
  reserveMembers,
  resolveOptions,
  type ApplicationOptions,
  type FormOptions,
  type Position,
  type RenderOptions,
} from "./options.ts";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

/** The open applications, by id. */
export const instances = new Map<string, ApplicationV2>();
let lastNumber = 0;

export class ApplicationV2 {
  static readonly RENDER_STATES = STATES;
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { title: "", icon: "", resizable: false, contentClasses: [] },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
  };

  readonly options: ApplicationOptions;
  readonly #id: string;
  readonly #position: Position;
  #state: number = STATES.NONE;
  #frame: Frame | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.#position = { ...this.options.position };
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  get element(): HTMLElement | undefined {
    return this.#frame?.root;
  }

  get position(): Position {
    return this.#position;
  }

  get state(): number {
    return this.#state;
  }

  /** The practice table has no way to minimise a window. */
  readonly minimized = false;

  /** False in the middle of a re-render too. */
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: RenderOptions = {}): Promise<this> {
    if (typeof options !== "object") throw notImplemented("The older render(force) signature");
    return this.#inTurn(() => this.#render({ ...options }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(() => this.#close(options));
  }

  bringToFront(): void {
    this.#openFrame().bringToFront();
  }

  setPosition(position: Position = {}): Position {
    this.#openFrame().place(position);
    return this.#position;
  }

  _initializeApplicationOptions(options: Data): ApplicationOptions {
    return resolveOptions(this.constructor, { uniqueId: String(++lastNumber), ...options });
  }

  /** The title is read on the first render only. Later ones change it by passing `window.title`. */
  _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(
      `${this.constructor.name} must define _renderHTML and _replaceHTML, or use a mixin that does.`,
    );
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      console.error(error);
      return showError(messageOf(error));
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  #openFrame(): Frame {
    if (!this.#frame) throw new Error(`${this.constructor.name} has no window until it has rendered.`);
    return this.#frame;
  }

  async #inTurn(task: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(task);
    this.#queue = turn.catch(() => undefined);
    await turn;
    return this;
  }

  #callHooks(verb: string, ...args: unknown[]): void {
    for (const { name } of classChain(this.constructor)) Hooks.callAll(`${verb}${name}`, this, ...args);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = this.#state <= STATES.NONE;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    if (options.isFirstRender) checkForClashes(this, ApplicationV2.prototype);
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    const frame = (this.#frame ??= this.#buildFrame());
    try {
      this._replaceHTML(await this._renderHTML(context, options), frame.content, options);
    } catch (error) {
      this.#state = STATES.ERROR;
      throw error;
    }
    if (options.window?.title !== undefined) frame.title = options.window.title;
    if (!frame.root.isConnected) {
      document.getElementById(this.id)?.remove();
      document.body.append(frame.root);
      instances.set(this.id, this);
    }
    this.#state = STATES.RENDERED;
    frame.place(options.position);
    if (options.force) frame.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", frame.root, context, options);
  }

  async #close(options: Data): Promise<void> {
    if (!this.#frame) return;
    await this._preClose(options);
    this.#frame.root.remove();
    this.#frame = undefined;
    this.#state = STATES.CLOSED;
    if (instances.get(this.id) === this) instances.delete(this.id);
    this._onClose(options);
    this.#callHooks("close");
  }

  #buildFrame(): Frame {
    const frame = new Frame(this.id, this.options, this.#position);
    const { root } = frame;
    root.addEventListener("click", (event) => {
      const target = (event.target as Element).closest<HTMLElement>("[data-action]");
      if (!target) return;
      const action = target.dataset.action ?? "";
      const handler = this.options.actions[action];
      if (action === "close") void this.close();
      else if (handler) handler.call(this, event, target);
      else this._onClickAction(event, target);
    });
    if (this.options.tag === "form") {
      root.setAttribute("autocomplete", "off");
      root.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
      root.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    }
    return frame;
  }
}

reserveMembers(ApplicationV2.prototype);
