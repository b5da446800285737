import { applyToDelta } from "../../common/deltas.ts";
import { embeddedSources, WORLD_DOCUMENTS, type DocumentName, type Source } from "../../common/documents.ts";
import { deepClone, mergeInto } from "../../common/objects.ts";
import type { Change, WorldData } from "../../common/protocol.ts";
import { Hooks } from "../core/hooks.ts";
import { cleanData, isLoadable, LOADING } from "../data/cleaning.ts";
import { offeredEmbeddings } from "../data/schemas.ts";
import type { ClientDocument } from "./client-document.ts";
import { refreshDependents, refreshSynthetic } from "./synthetic.ts";
import {
  allChildren,
  changeWatchers,
  documentClasses,
  PREPARE,
  PREPARE_CHILDREN,
  REFRESH_CHILDREN,
  siblingsOf,
  world,
} from "./world.ts";

interface Outcome {
  parent: ClientDocument | null;
  applied: { document: ClientDocument; entry: Source }[];
}

export function buildDocument(
  name: DocumentName,
  source: Source,
  parent: ClientDocument | null,
): ClientDocument {
  const document = new documentClasses[name](source, parent, PREPARE);
  document[PREPARE_CHILDREN]();
  document[PREPARE]();
  return document;
}

export function readDocument(
  name: DocumentName,
  stored: Source,
  parent: ClientDocument | null,
): ClientDocument | undefined {
  try {
    const source = cleanData(name, stored, LOADING) as Source;
    if (!isLoadable(name, source)) return undefined;
    for (const { name: childName, field } of offeredEmbeddings(name)) {
      source[field] = embeddedSources(source, field).filter((child) => isLoadable(childName, child));
    }
    return buildDocument(name, source, parent);
  } catch (error) {
    console.error(`${name} "${stored._id}" could not be loaded.`, error);
    return undefined;
  }
}

function loadDocument(
  name: DocumentName,
  stored: Source,
  parent: ClientDocument | null,
): ClientDocument | undefined {
  const document = readDocument(name, stored, parent);
  if (document) siblingsOf(name, parent).set(document.id, document);
  return document;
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

function applyToWorld(change: Change): Outcome | undefined {
  const parent = change.parent && world[change.parent.documentName].get(change.parent.id);
  if (parent === undefined) return undefined;
  const applied = change.entries.flatMap((entry) => {
    const document = applyEntry(change, entry, parent);
    return document ? [{ document, entry }] : [];
  });
  if (parent) parent[REFRESH_CHILDREN]();
  for (const changed of parent ? [parent] : applied.map(({ document }) => document)) {
    if (changed.documentName === "Actor") refreshDependents(changed.id, change.options.render !== false);
  }
  return { parent, applied };
}

function applyToToken(change: Change, { sceneId, id }: NonNullable<Change["token"]>): Outcome | undefined {
  const token = world.Scene.get(sceneId)?.tokens.get(id);
  if (!token?.baseActor || !token.actor?.isToken) return undefined;
  const parent = change.parent ? token.actor : token;
  const before = new Map(siblingsOf(change.documentName, parent));
  applyToDelta(token.baseActor._source, token._source, change);
  refreshSynthetic(token);
  const known = change.action === "delete" ? before : siblingsOf(change.documentName, parent);
  const applied = change.entries.flatMap((entry) => {
    const document = known.get(entry._id);
    return document ? [{ document, entry }] : [];
  });
  return { parent, applied };
}

function withDescendants(document: ClientDocument): ClientDocument[] {
  return [document, ...allChildren(document).flatMap(withDescendants)];
}

function refreshApplications(
  { action, options }: Change,
  documents: ClientDocument[],
  parent: ClientDocument | null,
): void {
  const appsOf = (list: ClientDocument[]): ClientDocument["apps"][string][] =>
    list.flatMap(({ apps }) => Object.values(apps));
  if (action === "delete") {
    for (const app of appsOf(documents.flatMap(withDescendants))) void app.close();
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
  const outcome = change.token ? applyToToken(change, change.token) : applyToWorld(change);
  if (!outcome) return [];

  const { parent, applied } = outcome;
  const documents = applied.map(({ document }) => document);
  refreshApplications(change, documents, parent);
  for (const { document, entry } of applied) {
    const difference = action === "update" ? [deepClone(entry)] : [];
    Hooks.callAll(`${action}${documentName}`, document, ...difference, { ...options, parent }, userId);
  }
  for (const watcher of changeWatchers) watcher(change, documents);
  return documents;
}
