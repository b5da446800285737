// A table's chronicle: a journal entry that everyone can read.
import * as v from "valibot";
import { confirmed, flagsOf, refuseIfNewer, withFlags } from "../../../foundry/documents.ts";
import type { State } from "../../../rules/cosa-nostra/index.ts";
import { cardSchema } from "../../../rules/cosa-nostra/readers.ts";
import { LIMITS } from "../../../rules/cosa-nostra/state.ts";
import { familyName, t } from "../wording.ts";

const FORMAT = 1;

const promptsSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.record(cardSchema, v.pipe(v.string(), v.maxLength(LIMITS.prompt))),
);

/** Oldest first. */
export function chronicles(): JournalEntry.Stored[] {
  return game.journal
    .filter((entry) => Boolean(flagsOf(entry).chronicleOf))
    .sort((first, second) => (first._stats.createdTime ?? 0) - (second._stats.createdTime ?? 0));
}

export function chronicleOf(table: string): JournalEntry.Stored | undefined {
  return chronicles().find((entry) => flagsOf(entry).chronicleOf === table);
}

/** The group's own wording of the Law cards, which each game hands on to the next. */
export function latestPrompts(): State["prompts"] {
  const latest = chronicles().at(-1);
  const read = v.safeParse(promptsSchema, latest && flagsOf(latest).prompts);
  return read.success ? read.output : {};
}

/** Makes the entry, or brings its name and flags up to date. A name that a GM gave it stays. */
export async function keepEntry(table: string, { family, prompts }: State): Promise<JournalEntry.Stored> {
  const title = t("chronicle.title", { family: familyName(family.name) });
  const flags = { chronicleOf: table, family: family.id, title, prompts: JSON.stringify(prompts) };
  const entry = chronicleOf(table);
  if (!entry) {
    // Two referees changing places pick the same id, so only one entry is made.
    const _id = [...table].reverse().join("");
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
    const data = { _id, name: title, ownership, ...withFlags({ format: FORMAT, ...flags }) };
    return confirmed(JournalEntry.create(data, { keepId: true }));
  }
  refuseIfNewer(entry, FORMAT);
  const stored = flagsOf(entry);
  if (stored.title !== title || stored.prompts !== flags.prompts)
    await confirmed(
      entry.update({ ...(entry.name === stored.title && { name: title }), ...withFlags(flags) }),
    );
  return entry;
}
