// Stops whatever a GM could do in the Journal tab that would lose or double something that we keep there.
import { flagsOf, noteOf } from "../../foundry/documents.ts";
import { onLinkChange } from "../../foundry/link.ts";
import { gameOf } from "./entry.ts";
import { historyOf, isHistoryPage } from "./history-pages.ts";

type Entry = JournalEntry.Implementation;

/** The types leave out these options of Foundry's Delete All. */
interface FolderDeletion {
  deleteContents?: boolean;
  deleteSubfolders?: boolean;
}

export interface Guard {
  /** The same for an entry and any copy of it, and `null` for one that is not guarded. */
  identityOf(entry: Entry): string | null;
  /** Says why. */
  stopped(attempt: "delete" | "copy" | "replace", name: string): void;
}

/** A table is known by its first term, which no copy can have drawn for itself. */
export function identityOfGame(entry: Entry): string | null {
  if (gameOf(entry)) return `table ${Object.keys(flagsOf(entry).slots ?? {})[0] ?? entry.id}`;
  return historyOf(entry) ? `history ${String(historyOf(entry))}` : null;
}

function isInside({ folder: parent }: Entry | Folder.Implementation, folder: object, deep: boolean): boolean {
  return parent === folder || Boolean(deep && parent && isInside(parent, folder, deep));
}

const guards: Guard[] = [];

/** Import Data switches the hooks off, so it is stopped on the entry itself. */
function guardImport(entry: Entry): void {
  if (!flagsOf(entry).format) return;
  entry.importFromJSON = async (json) => {
    const guard = guards.find((each) => each.identityOf(entry));
    guard?.stopped("replace", entry.name);
    return guard ? entry : (Object.getPrototypeOf(entry) as Entry).importFromJSON.call(entry, json);
  };
}

function guardImports(): void {
  for (const entry of game.journal) guardImport(entry);
}

/** Call at `init`. A compendium's entries are left alone. */
export function guardEntries(guard: Guard): void {
  const isGuarded = (entry: Entry | null): entry is Entry =>
    Boolean(entry && !entry.pack && guard.identityOf(entry));
  const stop = (...reason: Parameters<Guard["stopped"]>): false => {
    guard.stopped(...reason);
    return false;
  };

  Hooks.on("preDeleteJournalEntry", (entry, options) =>
    noteOf(options).isOwn || !isGuarded(entry) ? true : stop("delete", entry.name),
  );
  Hooks.on("preDeleteJournalEntryPage", (page) =>
    isHistoryPage(page) && isGuarded(page.parent) ? stop("delete", page.parent.name) : true,
  );
  // The server deletes a folder's contents, and no hook asks about them.
  Hooks.on("preDeleteFolder", (folder, options) => {
    const { deleteContents, deleteSubfolders = false } = options as FolderDeletion;
    const held =
      deleteContents &&
      game.journal.find((entry) => isGuarded(entry) && isInside(entry, folder, deleteSubfolders));
    return held ? stop("delete", held.name) : true;
  });
  Hooks.on("preCreateJournalEntry", (copy, _data, options) => {
    const identity = !noteOf(options).isOwn && isGuarded(copy) && guard.identityOf(copy);
    const original = identity && game.journal.find((entry) => guard.identityOf(entry) === identity);
    return original ? stop("copy", original.name) : true;
  });

  if (guards.push(guard) > 1) return;
  Hooks.once("ready", guardImports);
  Hooks.on("createJournalEntry", guardImport);
  onLinkChange((state) => state === "up" && guardImports());
}
