import { confirmed, flagsOf, withFlags } from "../../foundry/documents.ts";
import { say } from "../../foundry/text.ts";
import { createClosedEntry } from "./entry.ts";
import { PAGE_LENGTH, type HistoryRecord } from "./history.ts";

function pageNumber(revision: number): number {
  return Math.floor(revision / PAGE_LENGTH) + 1;
}

function pageId(revision: number): string {
  return `history${String(pageNumber(revision)).padStart(9, "0")}`;
}

/** A table's history, in a journal entry of its own so that writing it never crosses a commit. */
export class HistoryPages {
  readonly #table: JournalEntry.Stored;

  constructor(table: JournalEntry.Stored) {
    this.#table = table;
  }

  has(revision: number): boolean {
    return this.#stored(revision) !== undefined;
  }

  read(revision: number): HistoryRecord | undefined {
    try {
      return JSON.parse(this.#stored(revision) ?? "") as HistoryRecord;
    } catch {
      return undefined;
    }
  }

  pages(): object[] {
    return this.#entries().flatMap((entry) => entry.pages.contents);
  }

  /** Each record has its own key, so a write sends that record alone however full the page is. */
  async write(record: HistoryRecord): Promise<void> {
    const { revision } = record;
    const content = withFlags({ records: { [`r${revision}`]: JSON.stringify(record) } });
    const entry = this.#entries()[0] ?? (await this.#createEntry());
    const page = entry.pages.get(pageId(revision));
    if (page) {
      await confirmed(page.update(content));
    } else {
      const name = say("BLACKHAND.table.historyPage", { number: pageNumber(revision) });
      const data = { _id: pageId(revision), name, ...content };
      await confirmed(entry.createEmbeddedDocuments("JournalEntryPage", [data], { keepId: true }));
    }
  }

  /** Two referees changing places can each make one. */
  #entries(): JournalEntry.Stored[] {
    return game.journal.filter((entry) => flagsOf(entry).historyOf === this.#table.id);
  }

  #createEntry(): Promise<JournalEntry.Stored> {
    const name = say("BLACKHAND.table.history", { table: this.#table.name });
    return createClosedEntry(name, { historyOf: this.#table.id });
  }

  #stored(revision: number): string | undefined {
    return this.#entries()
      .flatMap((entry) => entry.pages.get(pageId(revision)) ?? [])
      .map((page) => foundry.utils.getProperty(flagsOf(page), `records.r${revision}`))
      .find((json) => typeof json === "string");
  }
}
