/* eslint @typescript-eslint/no-unused-vars: ["error", { argsIgnorePattern: "^_" }] -- Empty methods show subclasses their signatures. */
import type { Data } from "../../common/objects.ts";
import { allowOnly } from "../core/strict.ts";
import type { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

function parsePart(id: string, part: Part, html: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  const root = holder.firstElementChild;
  if (holder.childElementCount !== 1 || !(root instanceof HTMLElement)) {
    throw new Error(`Template part "${id}" must render a single HTML element.`);
  }
  root.dataset.applicationPart = id;
  root.classList.add(...(part.classes ?? []));
  return root;
}

/** Focus can be found again only by id or name. Neither is escaped, so an id with a dot can throw. */
function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  const name = focused?.getAttribute("name");
  if (focused?.id) return `#${focused.id}`;
  return focused && name ? `${focused.localName}[name="${name}"]` : undefined;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      if (options.isFirstRender) this.#parts = {};
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return structuredClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((id) => this.#describe(id));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#describe(id);
        const html = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        rendered[id] = parsePart(id, part, html);
      }
      return rendered;
    }

    override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, fresh] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const state: PartState = {};
          this._preSyncPartState(id, fresh, prior, state);
          prior.replaceWith(fresh);
          this._syncPartState(id, fresh, prior, state);
        } else content.append(fresh);
        this._attachPartListeners(id, fresh, options);
        this.#parts[id] = fresh;
      }
    }

    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = [];
      for (const selector of this.#describe(partId).scrollable ?? []) {
        const [before, after] = [prior, fresh].map((root) =>
          selector ? root.querySelector(selector) : root,
        );
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, scrollTop, scrollLeft] of state.scrollPositions ?? []) {
        Object.assign(element, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}

    #describe(id: string): Part {
      const part = this.#descriptors[id];
      if (!part) throw new Error(`"${id}" is not a template part of ${this.constructor.name}.`);
      allowOnly("template part", part, ["template", "templates", "scrollable", "classes"]);
      return part;
    }
  };
}
