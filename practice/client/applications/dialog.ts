import type { Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { sanitise } from "../core/sanitise.ts";
import { allowOnly, strict } from "../core/strict.ts";
import { element } from "../interface/dom.ts";
import { ApplicationV2 } from "./application.ts";

interface Button {
  label?: string;
  default?: boolean;
}

interface Question extends Data {
  content?: string;
  modal?: boolean;
  rejectClose?: boolean;
  yes?: Button;
  no?: Button;
}

class ConfirmDialog extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    position: { width: 400 },
  };

  readonly #question: Question;
  readonly #settle: (answer: boolean | null) => void;

  constructor(question: Question, settle: (answer: boolean | null) => void) {
    super(question);
    this.#question = question;
    this.#settle = settle;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", yes = {}, no = {} } = this.#question;
    const body = element("div", { class: "dialog-content" });
    body.innerHTML = sanitise(content);
    const button = (action: string, label: string, autofocus: boolean): HTMLElement =>
      element("button", { type: "button", "data-action": action, autofocus }, i18n.localize(label));
    const buttons = [
      button("yes", yes.label ?? "Yes", yes.default === true),
      button("no", no.label ?? "No", !yes.default),
    ];
    return element(
      "form",
      { class: "dialog-form", method: "dialog" },
      body,
      element("footer", { class: "form-footer" }, ...buttons),
    );
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    dialog.addEventListener("close", () => void this.close());
    dialog.addEventListener("keydown", ({ key }) => key === "Escape" && void this.close());
    if (this.#question.modal) dialog.showModal();
    else dialog.show();
  }

  override _onClickAction(_event: MouseEvent, { dataset: { action } }: HTMLElement): void {
    if (action !== "yes" && action !== "no") return;
    this.#settle(action === "yes");
    void this.close();
  }

  override _onClose(): void {
    this.#settle(null);
  }
}

export const DialogV2 = strict("DialogV2", {
  /** Resolves to `null` when the dialog is dismissed. */
  async confirm(question: Question = {}): Promise<boolean | null> {
    allowOnly("DialogV2.confirm", question, [
      "window",
      "position",
      "classes",
      "content",
      "modal",
      "rejectClose",
      "yes",
      "no",
    ]);
    for (const button of [question.yes, question.no])
      allowOnly("dialog button", button ?? {}, ["label", "icon", "default"]);
    const answer = await new Promise<boolean | null>((resolve, reject) => {
      new ConfirmDialog(question, resolve).render({ force: true }).catch(reject);
    });
    if (answer === null && question.rejectClose) throw new Error("The dialog was dismissed.");
    return answer;
  },
});
