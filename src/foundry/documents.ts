import { PACKAGE_ID } from "./build.ts";
import { say } from "./text.ts";

/** Our flags on a document. Anyone with a console can edit them, so callers check what they read. */
export function flagsOf(document: object): Record<string, unknown> {
  return (foundry.utils.getProperty(document, `flags.${PACKAGE_ID}`) ?? {}) as Record<string, unknown>;
}

/** Whether a later release has saved our flags on it, in a format past this one. */
export function isSavedByNewer(document: object, format: number): boolean {
  return Number(flagsOf(document).format) > format;
}

export function refuseIfNewer(document: { name: string }, format: number): void {
  if (isSavedByNewer(document, format))
    throw new Error(say("BLACKHAND.saved.newer", { name: document.name }));
}

/** Creation or update data that sets our flags. The scope differs by build, so the types cannot name it. */
export function withFlags(flags: Record<string, unknown>): { flags: object } {
  return { flags: { [PACKAGE_ID]: flags } };
}

/** Foundry resolves a vetoed or invalid write to nothing. This makes that an error. */
export async function confirmed<Write extends Promise<unknown>>(
  write: Write,
): Promise<NonNullable<Awaited<Write>>> {
  const result = await write;
  if (!result || (Array.isArray(result) && result.length === 0)) {
    throw new Error(game.i18n.localize("BLACKHAND.table.writeRefused"));
  }
  return result;
}

/** Our folder in a sidebar tab, made on first use. */
export async function ownFolder(type: "JournalEntry" | "Cards"): Promise<string> {
  const existing = game.folders.find((folder) => folder.type === type && Boolean(flagsOf(folder).own));
  const name = game.i18n.localize("BLACKHAND.title");
  return (existing ?? (await confirmed(Folder.create({ name, type, ...withFlags({ own: true }) })))).id;
}
