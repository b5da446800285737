import { manifestFor, type Kind } from "./manifests.ts";

/**
 * Foundry merges every package's words into one table. A language file labels our types once, as the system names
 * them. The module's copy has those under its id, because "character" alone is its host's.
 */
export function languageFor(kind: Kind, file: string): string {
  const words = JSON.parse(file) as { TYPES: Record<string, object> };
  const underId = Object.entries(words.TYPES).map(([name, labels]) => [
    name,
    { [manifestFor(kind).id]: labels },
  ]);
  return JSON.stringify(kind === "system" ? words : { ...words, TYPES: Object.fromEntries(underId) });
}
