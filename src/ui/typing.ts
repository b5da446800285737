import { TabMemory } from "./tab-memory.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;

/** No `instanceof`: a detached window has element classes of its own. */
function asField(element: EventTarget | null): Field | null {
  return (element as Element | null)?.matches("textarea, select, input:not([type=checkbox])")
    ? (element as Field)
    : null;
}

/** Keeps what is being typed, and the caret, when Foundry replaces a part of a window. */
export class Typing {
  /** The text of each `data-draft` field. It stays in this browser until it is sent. */
  readonly #drafts: TabMemory;
  #interrupted: { id: string; value: string | null; start: number | null; end: number | null } | null = null;

  constructor(drafts = new TabMemory()) {
    this.#drafts = drafts;
  }

  /** Call once: the frame outlives its parts. Enter in a `data-enter` field presses the button it selects. */
  listen(frame: HTMLElement, typed?: () => void): void {
    frame.addEventListener("compositionend", () => typed?.());
    frame.addEventListener("input", (event) => {
      const field = asField(event.target);
      if (!field?.dataset.draft) return;
      this.#drafts.set(field.dataset.draft, field.value);
      // A redraw would break off a letter that is being composed.
      if (!(event as InputEvent).isComposing) typed?.();
    });
    frame.addEventListener("keydown", (event) => {
      const button = asField(event.target)?.dataset.enter;
      if (event.key !== "Enter" || event.isComposing || !button) return;
      event.preventDefault();
      frame.querySelector<HTMLElement>(button)?.click();
    });
  }

  draft(name: string): string {
    return this.#drafts.get(name) ?? "";
  }

  set(frame: HTMLElement | null, name: string, text: string): void {
    this.#drafts.set(name, text);
    const field = asField(frame?.querySelector(`[data-draft="${name}"]`) ?? null);
    if (field) field.value = text;
  }

  clear(frame: HTMLElement | null, name: string): void {
    this.set(frame, name, "");
  }

  /** Keeps whatever was typed while the move was on its way. */
  markSent(frame: HTMLElement | null, name: string, sent: string): void {
    const draft = this.draft(name);
    if (draft.startsWith(sent)) this.set(frame, name, draft.slice(sent.length).trimStart());
  }

  clearAll(): void {
    this.#drafts.clear();
  }

  beforeSwap(prior: HTMLElement): void {
    const field = asField(prior.querySelector(":focus:not(select)"));
    const value = field && field.value !== field.defaultValue ? field.value : null;
    this.#interrupted = field && {
      id: field.id,
      value,
      start: field.selectionStart,
      end: field.selectionEnd,
    };
  }

  afterSwap(next: HTMLElement): void {
    const fields = [...next.querySelectorAll<Field>("input, textarea")];
    const typed = this.#interrupted;
    const field = fields.find(({ id }) => id && id === typed?.id);
    this.#interrupted = null;
    if (!field || !typed) return;
    if (typed.value !== null && typed.value !== field.value) {
      field.value = typed.value;
      // A value set by script fires no change of its own, and a sheet saves on change.
      field.addEventListener("blur", () => field.dispatchEvent(new Event("change", { bubbles: true })), {
        once: true,
      });
    }
    if (typed.start !== null) field.setSelectionRange(typed.start, typed.end);
  }

  restoreDrafts(frame: HTMLElement): void {
    for (const field of frame.querySelectorAll<Field>("[data-draft]")) {
      const draft = this.draft(field.dataset.draft ?? "");
      if (field.value !== draft) field.value = draft;
    }
  }
}
