import { isData, type Data } from "./objects.ts";

export const WORLD_DOCUMENTS = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "JournalEntry",
  "Cards",
  "ChatMessage",
] as const;
export const DOCUMENT_NAMES = [...WORLD_DOCUMENTS, "JournalEntryPage", "Card"] as const;

export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];
export type DocumentName = (typeof DOCUMENT_NAMES)[number];

/** A document as it is stored. */
export type Source = Data & { _id: string };

/** The documents that hold others, and the field that they keep them in. */
export const EMBEDDED: Partial<Record<DocumentName, { name: DocumentName; field: string }>> = {
  Actor: { name: "Item", field: "items" },
  JournalEntry: { name: "JournalEntryPage", field: "pages" },
  Cards: { name: "Card", field: "cards" },
};

export const ID_PATTERN = /^[a-zA-Z0-9]{16}$/;
export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

export function isWorldDocument(name: string): name is WorldDocumentName {
  return (WORLD_DOCUMENTS as readonly string[]).includes(name);
}

export function isGamemaster(user: Source): boolean {
  return Number(user.role) >= ROLES.ASSISTANT;
}

export function embeddedSources(name: DocumentName, source: Data): Source[] {
  const field = EMBEDDED[name]?.field;
  const children = field ? source[field] : undefined;
  return Array.isArray(children) ? (children as Source[]) : [];
}

/** A user's level on a document. The server and the page both ask here, so they cannot disagree. */
export function ownershipLevel(user: Source, name: DocumentName, source: Source, parent?: Source): number {
  if (isGamemaster(user)) return OWNERSHIP.OWNER;
  if (name === "User") return source._id === user._id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  if (name === "ChatMessage") return source.author === user._id ? OWNERSHIP.OWNER : OWNERSHIP.NONE;
  const granted = ({ ownership }: Source): number =>
    isData(ownership) ? Number(ownership[user._id] ?? ownership.default ?? OWNERSHIP.NONE) : OWNERSHIP.NONE;
  if (!parent) return granted(source);
  const hasOwnLevel = name === "JournalEntryPage" && granted(source) !== OWNERSHIP.INHERIT;
  return granted(hasOwnLevel ? source : parent);
}
