// The chronicle's journal pages: one for the Family, one for each chapter, and the charts of past eras.
import { templatePath } from "../../../foundry/build.ts";
import { confirmed, flagsOf, withFlags } from "../../../foundry/documents.ts";
import { withoutEnrichers } from "../../../foundry/text.ts";
import { loadPartials } from "../../../ui/partials.ts";
import { remembered } from "../../../ui/remembered.ts";
import { t } from "../wording.ts";
import type { Chronicle } from "./describe.ts";

interface Page {
  key: string;
  name: string;
  /** What the template calls the content. */
  kind: "family" | "chapter" | "chart";
  content: object;
}

const FINGERPRINTS = new WeakMap<object, number>();

/** Foundry cleans stored HTML, so a page is compared by a hash of what it was made from. */
function fingerprint(content: object): number {
  return [...JSON.stringify(content)].reduce(
    (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193),
    0,
  );
}

/** With history missing, the scenes that are left go on new pages, and the old ones are kept. */
function pagesOf({ chapters, hasGaps, fortunes, ...family }: Chronicle): Page[] {
  const content = { ...family, fortunes: fortunes.slice(-1) };
  const pages: Page[] = [{ key: "family", name: t("chronicle.familyPage"), kind: "family", content }];
  // The Family's page is rewritten with each scene, so the chart of an era that is past moves to its own.
  for (const chart of fortunes.slice(0, -1))
    pages.push({ key: `${chart.era}chart`, name: chart.title, kind: "chart", content: chart });
  for (const chapter of chapters.filter(({ entries }) => entries.length > 0))
    pages.push({ key: chapter.key, name: chapter.title, kind: "chapter", content: chapter });
  return hasGaps ? pages.map((page) => ({ ...page, key: `later${page.key}` })) : pages;
}

async function writePage(entry: JournalEntry.Stored, page: Page, place: number): Promise<void> {
  const _id = page.key.padEnd(16, "0").slice(0, 16);
  const stored = entry.pages.get(_id);
  const madeFrom = remembered(FINGERPRINTS, page.content, fingerprint);
  if (stored && flagsOf(stored).madeFrom === madeFrom) return;

  await loadPartials();
  const template = templatePath("games/cosa-nostra/journal-page");
  const content = withoutEnrichers(
    await foundry.applications.handlebars.renderTemplate(template, { [page.kind]: page.content }),
  );
  const data = { name: page.name, text: { content }, ...withFlags({ key: page.key, madeFrom }) };
  if (stored) await confirmed(stored.update(data));
  else {
    const sort = Math.max(place, ...entry.pages.map((each) => each.sort + 1));
    await confirmed(
      entry.createEmbeddedDocuments("JournalEntryPage", [{ _id, sort, ...data }], { keepId: true }),
    );
  }
}

/** Writes only the pages that changed, and never touches one that somebody added. */
export async function writePages(entry: JournalEntry.Stored, chronicle: Chronicle): Promise<void> {
  const pages = pagesOf(chronicle);
  for (const [place, page] of pages.entries()) await writePage(entry, page, place);

  const keys = new Set<unknown>(pages.map(({ key }) => key));
  const isUndone = (key: unknown): boolean => Boolean(key) && !keys.has(key);
  const undone = chronicle.hasGaps ? [] : entry.pages.filter((page) => isUndone(flagsOf(page).key));
  for (const page of undone) await page.delete();
}
