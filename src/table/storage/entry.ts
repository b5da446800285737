import * as v from "valibot";
import { confirmed, flagsOf, isSavedByNewer, ownFolder, withFlags } from "../../foundry/documents.ts";
import { gameTitle, type GameAdapter } from "../adapter.ts";
import type { Holder } from "../seating/company.ts";
import { TABLE_FORMAT } from "./formats.ts";
import { firstSlot, type Problem, type Slot } from "./slot.ts";

const termsSchema = v.object({ referee: v.string(), slots: v.record(v.string(), v.string()) });

/** The current referee's term, and the slot of every referee there has been. */
export type Terms = v.InferOutput<typeof termsSchema>;

/** The id of the game that this journal entry is a table of, if it is one. */
export function gameOf(entry: JournalEntry.Implementation): unknown {
  return flagsOf(entry).game;
}

/**
 * Whether the game is over and nothing is left to carry out. It is kept outside the slots, so that loading a
 * world parses no finished table, and names a term, so that a replaced referee's word does not count.
 */
export function isFinished(entry: JournalEntry.Implementation): boolean {
  const { over, referee } = flagsOf(entry);
  return Boolean(over) && over === referee;
}

export function termsOf(entry: JournalEntry.Stored): Terms | Problem {
  const flags = flagsOf(entry);
  if (isSavedByNewer(entry, TABLE_FORMAT)) return "newer";
  return v.is(termsSchema, flags) ? flags : "damaged";
}

/** A journal entry in our folder that no player can open. */
export async function createClosedEntry(
  name: string,
  flags: Record<string, unknown>,
): Promise<JournalEntry.Stored> {
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
  const folder = await ownFolder("JournalEntry");
  const marked = withFlags({ format: TABLE_FORMAT, ...flags });
  return confirmed(JournalEntry.create({ name, folder, ownership, ...marked }));
}

export function createTableEntry(
  adapter: GameAdapter,
  players: Holder[],
  options: object,
): Promise<JournalEntry.Stored> {
  const term = foundry.utils.randomID();
  const state = adapter.rules.start({ ...options, seats: players.map(({ seat }) => seat) });
  const slots = { [term]: JSON.stringify(firstSlot(adapter, state, adapter.bots ? players : [])) };
  return createClosedEntry(gameTitle(adapter), { game: adapter.id, over: "", referee: term, slots });
}

export async function writeClaim(entry: JournalEntry.Stored, term: string): Promise<void> {
  await confirmed(entry.update(withFlags({ referee: term, slots: { [term]: "" } })));
}

/** Slots merge by key, so this touches only the referee's own and the ones it names to be emptied. */
export async function writeSlot(
  entry: JournalEntry.Stored,
  { term, slot, emptied }: { term: string; slot: Slot; emptied: string[] },
): Promise<void> {
  const slots = { ...Object.fromEntries(emptied.map((other) => [other, ""])), [term]: JSON.stringify(slot) };
  // Without a diff an unchanged slot is sent too, which is how a referee proves that it is still one.
  await confirmed(entry.update(withFlags({ format: slot.format, over: "", slots }), { diff: false }));
}

export async function writeFinished(entry: JournalEntry.Stored, term: string): Promise<void> {
  await confirmed(entry.update(withFlags({ over: term })));
}
