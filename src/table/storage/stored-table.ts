import { flagsOf } from "../../foundry/documents.ts";
import type { GameAdapter } from "../adapter.ts";
import type { Storage } from "../referee/ports.ts";
import { reasonFor } from "../referee/protocol.ts";
import { isEnded, isFinished, termsOf, writeFlags, writeSlot } from "./entry.ts";
import { fixedReader, type FixedReader } from "./fixed-part.ts";
import { upgradeRecord } from "./formats.ts";
import { historyEntries, HistoryPages } from "./history-pages.ts";
import type { HistoryRecord } from "./history.ts";
import { highestSlot, isPlayable, parseSlot, type Problem, type Slot } from "./slot.ts";

/** A slot, and the term that committed it. That is `null` while a new referee has yet to commit. */
interface Shown {
  slot: Slot;
  term: string | null;
  text: string;
}

/** What this tab's copy of the journal holds of one table. */
export class StoredTable implements Storage {
  readonly history: HistoryPages;
  readonly #entry: JournalEntry.Stored;
  readonly #adapter: GameAdapter;
  readonly #readFixed: FixedReader;
  #shown: Shown | null = null;
  #problem: Problem | "unknownTable" | null = null;

  constructor(entry: JournalEntry.Stored, adapter: GameAdapter) {
    this.#entry = entry;
    this.#adapter = adapter;
    this.history = new HistoryPages(entry.id);
    this.#readFixed = fixedReader(() =>
      [entry, ...historyEntries(entry.id)].map((each) => flagsOf(each).fixed),
    );
    this.read();
  }

  /** Why the table cannot be read. */
  get problem(): Problem | "unknownTable" | null {
    return this.#problem;
  }

  /** A new object after each commit. */
  get shown(): Shown | null {
    return this.#problem ? null : this.#shown;
  }

  /** Shows only the current referee's slot. While that is empty, the last one stays. */
  read(): void {
    const terms = termsOf(this.#entry);
    if (typeof terms === "string") return void (this.#problem = terms);
    const text = terms.slots[terms.referee] ?? "";
    if (this.shown && (!text || text === this.shown.text)) return;

    const slot = text
      ? parseSlot(text, this.#adapter, this.#readFixed)
      : highestSlot(terms.slots, this.#adapter, this.#readFixed);
    if (typeof slot === "string") return void (this.#problem = slot);
    // What the rules have just made needs no trial.
    const isNextMove = slot.revision - 1 === this.shown?.slot.revision;
    this.#problem = isNextMove || isPlayable(this.#adapter, slot.state) ? null : "damaged";
    if (!this.#problem) this.#shown = { slot, text, term: text ? terms.referee : null };
  }

  /** After missed changes, the last slot shown may be older than one that a new referee has yet to adopt. */
  readAfresh(): void {
    this.#shown = null;
    this.read();
  }

  /** The entry was deleted. */
  close(): void {
    this.#problem = "unknownTable";
  }

  term(): string {
    const terms = this.#problem ?? termsOf(this.#entry);
    return typeof terms === "string" ? "" : terms.referee;
  }

  slotOf(term: string): Slot | null {
    return this.shown?.term === term ? this.shown.slot : null;
  }

  inheritance(): { slot: Slot; epoch: number } {
    const terms = termsOf(this.#entry);
    const slots = typeof terms === "string" ? {} : terms.slots;
    const slot = highestSlot(slots, this.#adapter, this.#readFixed);
    if (typeof slot === "string") throw new Error(game.i18n.localize(reasonFor(slot)));
    // A slot is emptied but never deleted, so the count of slots ranks a term above all earlier ones.
    return { slot, epoch: Object.keys(slots).length };
  }

  /** Reads the latest commit first, because history is written after it. */
  record(revision: number): HistoryRecord | undefined {
    const saved =
      this.shown?.slot.records.find((each) => each.revision === revision) ?? this.history.read(revision);
    try {
      const state = saved?.state && { ...this.#readFixed(saved.stateFormat), ...saved.state };
      return saved && upgradeRecord({ ...saved, state }, this.#adapter);
    } catch {
      return undefined;
    }
  }

  isEnded(): boolean {
    return isEnded(this.#entry);
  }

  isFinished(): boolean {
    return isFinished(this.#entry);
  }

  claim(term: string): Promise<void> {
    return writeFlags(this.#entry, { referee: term, slots: { [term]: "" } });
  }

  commit(term: string, slot: Slot): Promise<void> {
    return writeSlot(this.#entry, this.#adapter, term, slot);
  }

  finish(term: string): Promise<void> {
    return writeFlags(this.#entry, { over: term });
  }
}
