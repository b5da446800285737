import {
  EMBEDDED,
  isWorldDocument,
  type DocumentName,
  type WorldDocumentName,
} from "../../common/documents.ts";
import type { Change } from "../../common/protocol.ts";
import { setup } from "../core/setup.ts";
import { notImplemented } from "../core/strict.ts";
import type { Actor, Item } from "./actor.ts";
import type { Cards } from "./cards.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { ClientDocument } from "./client-document.ts";
import type { Folder } from "./folder.ts";
import type { JournalEntry } from "./journal.ts";
import type { User } from "./user.ts";

/** The table's own members of a document have symbol keys, so that no package can come to rely on them. */
export const CHILDREN = Symbol("children");
export const PREPARE = Symbol("prepare");
export const BEFORE_CREATE = Symbol("before create");
export const BEFORE_DELETE = Symbol("before delete");

/** This tab's copy of the world. */
export const world = {
  User: new Map<string, User>(),
  Folder: new Map<string, Folder>(),
  Actor: new Map<string, Actor>(),
  Item: new Map<string, Item>(),
  JournalEntry: new Map<string, JournalEntry>(),
  Cards: new Map<string, Cards>(),
  ChatMessage: new Map<string, ChatMessage>(),
} satisfies Record<WorldDocumentName, unknown>;

/** Filled in at start-up, which spares the base class from importing its own subclasses. */
export const documentClasses = {} as Record<DocumentName, typeof ClientDocument>;

/** How the table's own interface follows the world. */
export const changeWatchers = new Set<(change: Change, documents: ClientDocument[]) => void>();

export function currentUser(): User {
  const user = world.User.get(setup.userId);
  if (!user) throw new Error("Documents cannot be used before the setup hook.");
  return user;
}

export function siblingsOf(name: DocumentName, parent: ClientDocument | null): Map<string, ClientDocument> {
  if (parent && EMBEDDED[parent.documentName]?.name === name) return parent[CHILDREN];
  if (parent) throw new Error(`${name} is not an embedded document of ${parent.documentName}.`);
  if (!isWorldDocument(name)) throw new Error(`A ${name} needs a parent document.`);
  return world[name];
}

export function fromUuidSync(uuid: string | null | undefined): ClientDocument | null {
  const [name = "", id = "", childName, childId = ""] = uuid?.split(".") ?? [];
  if (name === "Compendium" || name === "Scene") throw notImplemented(`A ${name} UUID`);
  const document = isWorldDocument(name) ? world[name].get(id) : undefined;
  if (!document || childName === undefined) return document ?? null;
  return EMBEDDED[document.documentName]?.name === childName
    ? (document[CHILDREN].get(childId) ?? null)
    : null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<ClientDocument | null> {
  return fromUuidSync(uuid);
}
