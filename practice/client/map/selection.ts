import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";

/** A token as it stands on the canvas, which is not the same object as its document. */
export interface Placeable {
  readonly document: TokenDocument;
  readonly actor: Actor | null;
}

const placeables = new WeakMap<TokenDocument, Placeable>();
const selected = new Set<TokenDocument>();

/** How the map follows the selection. */
export const selectionWatchers = new Set<() => void>();

export function placeableOf(document: TokenDocument): Placeable {
  const placeable =
    placeables.get(document) ??
    strict("Token", {
      document,
      get actor(): Actor | null {
        return document.actor;
      },
    });
  placeables.set(document, placeable);
  return placeable;
}

export function selection(): TokenDocument[] {
  return [...selected];
}

/** Releases come first, so a `controlToken` listener sees an empty selection between two tokens. */
export function select(tokens: TokenDocument[]): void {
  const released = selection().filter((token) => !tokens.includes(token));
  const taken = tokens.filter((token) => !selected.has(token));
  for (const token of released) {
    selected.delete(token);
    Hooks.callAll("controlToken", placeableOf(token), false);
  }
  for (const token of taken) {
    selected.add(token);
    Hooks.callAll("controlToken", placeableOf(token), true);
  }
  if (released.length + taken.length > 0) for (const watcher of selectionWatchers) watcher();
}
