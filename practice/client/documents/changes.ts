import {
  EMBEDDED,
  embeddedSources,
  WORLD_DOCUMENTS,
  type DocumentName,
  type Source,
} from "../../common/documents.ts";
import { deepClone, mergeInto } from "../../common/objects.ts";
import type { Change, WorldData } from "../../common/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { cleanData, hasSystem, LOADING, problemsWith } from "../data/cleaning.ts";
import type { ClientDocument } from "./client-document.ts";
import { changeWatchers, CHILDREN, documentClasses, PREPARE, siblingsOf, world } from "./world.ts";

export function buildDocument(
  name: DocumentName,
  source: Source,
  parent: ClientDocument | null,
): ClientDocument {
  const document = new documentClasses[name](source, parent, PREPARE);
  for (const child of document[CHILDREN].values()) child[PREPARE]();
  document[PREPARE]();
  return document;
}

function isLoadable(name: DocumentName, source: Source): boolean {
  const problems = problemsWith(name, source);
  if (problems.length > 0)
    console.error(`${name} "${source._id}" is invalid and hidden: ${problems.join("; ")}.`);
  return problems.length === 0;
}

function loadDocument(
  name: DocumentName,
  stored: Source,
  parent: ClientDocument | null,
): ClientDocument | undefined {
  try {
    const source = cleanData(name, stored, LOADING) as Source;
    if (!isLoadable(name, source)) return undefined;
    const embedded = EMBEDDED[name];
    if (embedded) {
      source[embedded.field] = embeddedSources(name, source).filter((child) =>
        isLoadable(embedded.name, child),
      );
    }
    const document = buildDocument(name, source, parent);
    siblingsOf(name, parent).set(document.id, document);
    return document;
  } catch (error) {
    console.error(`${name} "${stored._id}" could not be loaded.`, error);
    return undefined;
  }
}

export function loadWorld({ documents }: WorldData): void {
  for (const name of WORLD_DOCUMENTS) for (const source of documents[name]) loadDocument(name, source, null);
}

function applyEntry(
  { action, documentName }: Change,
  entry: Source,
  parent: ClientDocument | null,
): ClientDocument | undefined {
  if (action === "create") return loadDocument(documentName, entry, parent);
  const siblings = siblingsOf(documentName, parent);
  const document = siblings.get(entry._id);
  if (action === "delete") siblings.delete(entry._id);
  else if (document) {
    mergeInto(document._source, entry);
    document[PREPARE]();
  }
  return document;
}

function refreshParent(parent: ClientDocument): void {
  const field = EMBEDDED[parent.documentName]?.field;
  if (field) parent._source[field] = Array.from(parent[CHILDREN].values(), (child) => child._source);
  if (hasSystem(parent.documentName)) parent[PREPARE]();
}

function refreshApplications(
  { action, options }: Change,
  documents: ClientDocument[],
  parent: ClientDocument | null,
): void {
  const appsOf = (list: ClientDocument[]): ClientDocument["apps"][string][] =>
    list.flatMap(({ apps }) => Object.values(apps));
  if (action === "delete") {
    const children = documents.flatMap((document) => [...document[CHILDREN].values()]);
    for (const app of appsOf([...documents, ...children])) void app.close();
  }
  if (options.render === false) return;
  for (const app of appsOf([...(action === "update" ? documents : []), ...(parent ? [parent] : [])]))
    void app.render();
}

/**
 * Applies a change that the server has accepted, whoever asked for it. A tab that missed broadcasts
 * may not know the documents concerned, and then stays out of date.
 */
export function applyChange(change: Change): ClientDocument[] {
  const { action, documentName, options, userId } = change;
  const parent = change.parent && world[change.parent.documentName].get(change.parent.id);
  if (parent === undefined) return [];

  const applied = change.entries.flatMap((entry) => {
    const document = applyEntry(change, entry, parent);
    return document ? [{ document, entry }] : [];
  });
  if (parent) refreshParent(parent);

  const documents = applied.map(({ document }) => document);
  refreshApplications(change, documents, parent);
  for (const { document, entry } of applied) {
    const difference = action === "update" ? [deepClone(entry)] : [];
    Hooks.callAll(`${action}${documentName}`, document, ...difference, { ...options, parent }, userId);
  }
  for (const watcher of changeWatchers) watcher(change, documents);
  return documents;
}
