import { templatePath } from "../../../foundry/build.ts";
import { messageOf, notify } from "../../../foundry/text.ts";
import { game as rules, type State, type View } from "../../../rules/cosa-nostra/index.ts";
import { playerOf } from "../../../rules/cosa-nostra/state.ts";
import { TABLE_SEAT } from "../../../rules/game.ts";
import { BAR_PART, TableWindow } from "../../../ui/table-window.ts";
import type { TableMove } from "../adapter.ts";
import { describeChronicle } from "../chronicle/describe.ts";
import { chronicleOf } from "../chronicle/entry.ts";
import { exportChronicle } from "../chronicle/export.ts";
import { rewriteChronicle } from "../chronicle/rewrite.ts";
import { actorOf } from "../family.ts";
import { describeArc } from "./arc.ts";
import { describeCards } from "./cards.ts";
import { STORY_DRAFT, type Desk, type Edit } from "./desk.ts";
import { describeFamily, markSeats } from "./family.ts";
import { describePage } from "./page.ts";
import { describePen, EDIT_DRAFT } from "./pen.ts";
import { describeStep } from "./step.ts";

type Click = [PointerEvent, HTMLElement];

const part = (name: string, scrollable: string[] = []): { template: string; scrollable: string[] } => ({
  template: templatePath(`games/cosa-nostra/${name}`),
  scrollable,
});

function openSheet(document: { sheet: unknown } | null | undefined): void {
  if (document) void (document.sheet as foundry.applications.api.ApplicationV2).render({ force: true });
  else notify("warn", "BLACKHAND.cosa-nostra.documentMissing");
}

export class CosaNostraWindow extends TableWindow<State, TableMove, View> {
  static override DEFAULT_OPTIONS = {
    classes: ["bh-table", "bh-cosa-nostra"],
    position: { width: 1050, height: 630 },
    actions: {
      edit: CosaNostraWindow.#onEdit,
      saveEdit: CosaNostraWindow.#onSaveEdit,
      exportChronicle: CosaNostraWindow.#onExport,
      openChronicle: CosaNostraWindow.#onOpenChronicle,
      openFamily: CosaNostraWindow.#onOpenFamily,
    },
  };

  static override PARTS = {
    bar: BAR_PART,
    arc: part("arc"),
    family: part("family", [".bh-column"]),
    page: part("page", [".bh-story", ".bh-leaf"]),
    pen: part("pen"),
    step: part("step", [""]),
    cards: part("cards", [".bh-column", ".bh-held"]),
  };

  override refresh(): void {
    this.#returnUndoneWords();
    super.refresh();
  }

  protected describe(state: State): Record<string, object> {
    const desk = this.#deskOf(state);
    return {
      arc: describeArc(desk.view),
      family: { ...describeFamily(desk), hasSheet: Boolean(actorOf(state)) },
      page: describePage(desk, describeChronicle(this.table, state)),
      pen: describePen(desk),
      step: describeStep(desk),
      cards: describeCards(desk),
      marks: markSeats(desk),
    };
  }

  #deskOf(state: State): Desk {
    const { table } = this;
    const view = rules.view(state, game.user.id);
    const awaited = rules.awaited(state);
    const absent = table.standInSeats.find((seat) => awaited.includes(seat) && view.skippable === seat);
    return {
      view,
      awaited,
      isSeated: Boolean(playerOf(state, game.user.id)),
      seat: absent ?? game.user.id,
      offers: absent ? rules.view(state, absent).offers : view.offers,
      tableOffers: rules.view(state, TABLE_SEAT).offers,
      speaksForTable: table.ownSeats.includes(TABLE_SEAT),
      nameOf: (seat) => table.seatName(seat),
      choice: (name) => this.choices.get(name),
    };
  }

  /** An undone move takes its words out of the story, so they go back to their writer's pen. */
  #returnUndoneWords(): void {
    const [event] = (this.table.slot?.events ?? []) as { type: string; revision: number }[];
    const played = event?.type === "undone" ? this.table.recordOf(event.revision)?.played : undefined;
    if (played?.user !== game.user.id || this.choices.get("returned") === String(event?.revision)) return;
    this.choices.set("returned", String(event?.revision));
    const { type, text } = played.move as { type: string; text?: string };
    if (!text || !["tell", "write", "close", "epilogue"].includes(type)) return;
    this.typing.set(this.element, STORY_DRAFT, `${text}\n${this.typing.draft(STORY_DRAFT)}`.trim());
  }

  static #onEdit(this: CosaNostraWindow, ...[, { dataset }]: Click): void {
    this.choices.set("edit", dataset.edit ?? "");
    this.typing.set(this.element, EDIT_DRAFT, dataset.text ?? "");
    this.focusOnceDrawn(`[data-draft="${EDIT_DRAFT}"]`);
    this.refresh();
  }

  static async #onSaveEdit(this: CosaNostraWindow, ...[event, button]: Click): Promise<void> {
    const { move } = JSON.parse(this.choices.get("edit") ?? "") as Edit;
    const edited = { ...move, text: this.typing.draft(EDIT_DRAFT) };
    if (await this.send(event, button, () => this.table.play(edited))) this.choices.set("edit", "");
    this.refresh();
  }

  static async #onExport(this: CosaNostraWindow, ...[, { dataset }]: Click): Promise<void> {
    const { state } = this.table;
    try {
      if (state) await exportChronicle(describeChronicle(this.table, state), dataset.format ?? "");
    } catch (error) {
      notify("error", "BLACKHAND.cosa-nostra.exportFailed", { cause: messageOf(error) });
    }
  }

  static async #onOpenChronicle(this: CosaNostraWindow): Promise<void> {
    if (game.user.isGM && !chronicleOf(this.table.id)) await rewriteChronicle(this.table);
    openSheet(chronicleOf(this.table.id));
  }

  static #onOpenFamily(this: CosaNostraWindow): void {
    const { state } = this.table;
    openSheet(state && actorOf(state));
  }
}
