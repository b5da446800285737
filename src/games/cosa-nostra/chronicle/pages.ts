// The chronicle's journal pages: one for the Family, and one for each chapter.
import { templatePath } from "../../../foundry/build.ts";
import { confirmed, flagsOf, withFlags } from "../../../foundry/documents.ts";
import { withoutEnrichers } from "../../../foundry/text.ts";
import { loadPartials } from "../../../ui/partials.ts";
import { t } from "../wording.ts";
import type { Chronicle } from "./describe.ts";

interface Page {
  key: string;
  name: string;
  context: Record<string, unknown>;
}

/** Foundry cleans stored HTML, so a page is compared by a hash of what it was made from. */
function fingerprint({ name, context }: Page): number {
  return [...JSON.stringify([name, context])].reduce(
    (hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193),
    0,
  );
}

/** With history missing, the scenes that are left go on new pages, and the old ones are kept. */
function pagesOf({ chapters, hasGaps, ...family }: Chronicle): Page[] {
  const told = chapters.filter(({ entries }) => entries.length > 0);
  const pages = [
    { key: "family", name: t("chronicle.familyPage"), context: { family } },
    ...told.map(({ key, title, entries }) => ({ key, name: title, context: { entries } })),
  ];
  return pages.map((page) => (hasGaps ? { ...page, key: `later${page.key}` } : page));
}

async function writePage(entry: JournalEntry.Stored, page: Page, place: number): Promise<void> {
  const _id = page.key.padEnd(16, "0").slice(0, 16);
  const stored = entry.pages.get(_id);
  const madeFrom = fingerprint(page);
  if (stored && flagsOf(stored).madeFrom === madeFrom) return;

  await loadPartials();
  const template = templatePath("games/cosa-nostra/journal-page");
  const content = withoutEnrichers(
    await foundry.applications.handlebars.renderTemplate(template, page.context),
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

  const isUndone = (key: unknown): boolean => Boolean(key) && !pages.some((page) => page.key === key);
  const undone = chronicle.hasGaps ? [] : entry.pages.filter((page) => isUndone(flagsOf(page).key));
  for (const page of undone) await page.delete();
}
