import { withDelta } from "../../common/deltas.ts";
import { embeddedSources, type Source } from "../../common/documents.ts";
import { cleanData, isLoadable, LOADING } from "../data/cleaning.ts";
import { offeredEmbeddings } from "../data/schemas.ts";
import type { Actor } from "./actor.ts";
import type { ClientDocument } from "./client-document.ts";
import type { TokenDocument } from "./token.ts";
import { allChildren, CHILDREN, documentClasses, PREPARE, siblingsOf, world } from "./world.ts";

/** An unlinked token's private actor is kept as its one child, which is where a UUID looks for it. */
export function syntheticOf(token: TokenDocument): Actor | undefined {
  return allChildren(token)[0] as Actor | undefined;
}

function appsIn(actor: Actor | undefined): ClientDocument["apps"][string][] {
  return actor ? [actor, ...allChildren(actor)].flatMap(({ apps }) => Object.values(apps)) : [];
}

function mergedSource(token: TokenDocument): Source | undefined {
  const base = token.baseActor;
  if (!base || token._source.actorLink) return undefined;
  const source = cleanData("Actor", withDelta(base._source, token._source), LOADING) as Source;
  return isLoadable("Actor", source) ? source : undefined;
}

/** Documents keep their identity, since packages and open sheets hold on to them. */
function replaceSource(document: ClientDocument, source: Source): void {
  Object.assign(document._source, source);
  for (const { name, field } of offeredEmbeddings(document.documentName)) {
    const children = siblingsOf(name, document);
    const gone = new Map(children);
    children.clear();
    for (const child of embeddedSources(source, field)) {
      const kept = gone.get(child._id);
      if (kept) replaceSource(kept, child);
      children.set(child._id, kept ?? new documentClasses[name](child, document, PREPARE));
      gone.delete(child._id);
    }
    for (const { apps } of gone.values()) for (const app of Object.values(apps)) void app.close();
  }
}

/** Makes, updates or discards a token's private actor, to match its base actor and its delta. */
export function refreshSynthetic(token: TokenDocument): void {
  const source = mergedSource(token);
  const current = syntheticOf(token);
  if (source && current?.id === source._id) {
    replaceSource(current, source);
  } else {
    for (const app of appsIn(current)) void app.close();
    token[CHILDREN].clear();
    if (source) {
      token[CHILDREN].set(
        "Actor",
        new Map([[source._id, new documentClasses.Actor(source, token, PREPARE)]]),
      );
    }
  }
  syntheticOf(token)?.[PREPARE]();
}

/** Lets a change to a world actor show through in its unlinked tokens. No hook fires for them. */
export function refreshDependents(actorId: string, render: boolean): void {
  for (const scene of world.Scene.values()) {
    for (const token of scene.tokens.filter((candidate) => candidate.actorId === actorId)) {
      refreshSynthetic(token);
      if (render) for (const app of appsIn(syntheticOf(token))) void app.render();
    }
  }
}
