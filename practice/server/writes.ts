import * as v from "valibot";
import { unofferedOnDelta } from "../common/deltas.ts";
import { embeddingsOf, OWNERSHIP, type DocumentName, type Source } from "../common/documents.ts";
import { isData, mergeInto } from "../common/objects.ts";
import type { Change, PackageInfo, SubType, Write } from "../common/protocol.ts";
import { isPermitted } from "./permissions.ts";
import { deactivations, ensureLevel } from "./scenes.ts";
import { deltaSchema, sourcesSchema } from "./schemas.ts";
import type { World } from "./world.ts";

function subTypeOf(packages: PackageInfo[], name: DocumentName, source: Source): SubType | undefined {
  if (name !== "Actor" && name !== "Item") return undefined;
  const type = String(source.type);
  const declaring = packages.find(({ subTypes }) => Object.hasOwn(subTypes[name], type));
  if (!declaring) throw new Error(`"${type}" is not a declared ${name} type.`);
  return declaring.subTypes[name][type];
}

function requireDistinctIds(name: DocumentName, sources: Source[]): void {
  const ids = new Set(sources.map(({ _id }) => _id));
  if (ids.size < sources.length) throw new Error(`One request names the same ${name} id twice.`);
}

function stampNew(name: DocumentName, source: Source, userId: string, packages: PackageInfo[]): void {
  subTypeOf(packages, name, source);
  const now = Date.now();
  source._stats = { createdTime: now, modifiedTime: now, lastModifiedBy: userId };
  if (name === "Token") source.delta = v.parse(deltaSchema, source.delta);
  if (name === "Scene") ensureLevel(source);
  for (const embedding of embeddingsOf(name)) {
    const children = v.parse(sourcesSchema, source[embedding.field] ?? []);
    source[embedding.field] = children;
    requireDistinctIds(embedding.name, children);
    for (const child of children) stampNew(embedding.name, child, userId, packages);
  }
}

/** Checks a write in full and adds what the server contributes. It throws rather than accept a part. */
export function approveWrite(write: Write, user: Source, world: World, packages: PackageInfo[]): Change {
  const { action, documentName, entries } = write;
  const unoffered = unofferedOnDelta(write);
  if (unoffered) throw new Error(`${unoffered} is not implemented by the practice table.`);
  const { siblings, parent } = world.locate(write);
  requireDistinctIds(documentName, entries);
  if (documentName === "Scene") entries.push(...deactivations(write, siblings));

  for (const entry of entries) {
    const label = `${documentName} "${entry._id}"`;
    const stored = siblings.find(({ _id }) => _id === entry._id);
    if (action === "create" && stored) throw new Error(`${label} already exists.`);
    if (action !== "create" && !stored) throw new Error(`${label} does not exist.`);

    const target = stored ?? entry;
    const gmOnlyFields =
      action === "update" ? (subTypeOf(packages, documentName, target)?.gmOnlyFields ?? []) : [];
    const actor = documentName === "Token" ? world.actorOf(target) : undefined;
    if (!isPermitted({ user, write, entry, target, parent, actor, gmOnlyFields })) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${label}.`);
    }

    if (action === "create") {
      stampNew(documentName, entry, user._id, packages);
      if (!parent && isData(entry.ownership)) entry.ownership[user._id] ??= OWNERSHIP.OWNER;
    } else if (action === "update") {
      const field = embeddingsOf(documentName).find(({ field }) => field in entry)?.field;
      if (field) throw new Error(`Change ${field} through the embedded document methods.`);
      // A trial merge, so that a change which cannot be applied never reaches the world file.
      mergeInto(structuredClone(entry), entry);
      entry._stats = { modifiedTime: Date.now(), lastModifiedBy: user._id };
    }
  }
  return { ...write, userId: user._id };
}
