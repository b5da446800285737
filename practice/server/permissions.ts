import { isGamemaster, OWNERSHIP, ownershipLevel, type Source } from "../common/documents.ts";
import { getProperty } from "../common/objects.ts";
import type { Write } from "../common/protocol.ts";

interface Attempt {
  user: Source;
  write: Write;
  entry: Source;
  /** The document as it stands, or the entry itself when it is being created. */
  target: Source;
  parent: Source | undefined;
  gmOnlyFields: string[];
}

/** Foundry's default rights for the Player role. Where those are unconfirmed, the answer is no. */
export function isPermitted({ user, write, entry, target, parent, gmOnlyFields }: Attempt): boolean {
  const { action, documentName } = write;
  if (documentName === "User" && action !== "update") return false;
  if (isGamemaster(user)) return true;

  const judged = action === "create" && parent ? { _id: entry._id, ownership: parent.ownership } : target;
  if (ownershipLevel(user, documentName, judged, parent) < OWNERSHIP.OWNER) return false;
  if (documentName === "ChatMessage") return action !== "update";
  if (documentName === "Card") return action === "delete";
  if (action !== "update") return parent !== undefined;

  const reserved = ["ownership", "role", ...gmOnlyFields.map((path) => `system.${path}`)];
  return reserved.every((path) => getProperty(entry, path) === undefined);
}
