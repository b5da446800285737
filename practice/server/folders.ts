import { WORLD_DOCUMENTS, type Source } from "../common/documents.ts";
import type { Change, WorldData } from "../common/protocol.ts";

/**
 * What becomes of all that was in a deleted folder: it is deleted too where the options say so, and otherwise
 * moves up. The server does this, so no tab's `preDelete` hook is asked.
 */
export function folderRemains(change: Change, { documents }: WorldData): Change[] {
  if (change.action !== "delete" || change.documentName !== "Folder") return [];
  const { deleteSubfolders, deleteContents } = change.options;
  const gone = new Set<unknown>(change.entries.map(({ _id }) => _id));
  const above = documents.Folder.find(({ _id }) => gone.has(_id))?.folder ?? null;
  const within = (sources: Source[], folder: unknown): Source[] =>
    sources.filter((each) => each.folder === folder);
  if (deleteSubfolders)
    for (const folder of gone) for (const { _id } of within(documents.Folder, folder)) gone.add(_id);

  return WORLD_DOCUMENTS.flatMap((documentName): Change[] => {
    const isDeleted = documentName === "Folder" ? deleteSubfolders : deleteContents;
    const held = [...gone].flatMap((folder) => within(documents[documentName], folder));
    const entries = held.map(({ _id }) => (isDeleted ? { _id } : { _id, folder: above }));
    return held.length > 0
      ? [{ ...change, action: isDeleted ? "delete" : "update", documentName, entries, options: {} }]
      : [];
  });
}
