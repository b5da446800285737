import { DEFAULT_LEVEL_ID, embeddedSources, type Source } from "../common/documents.ts";
import { randomID } from "../common/objects.ts";
import type { Write } from "../common/protocol.ts";

/** Every stored scene has a level, so that one world opens in either generation. A v13 tab drops it. */
export function ensureLevel(scene: Source): void {
  if (embeddedSources(scene, "levels").length === 0)
    scene.levels = [{ _id: DEFAULT_LEVEL_ID, name: "Ground" }];
}

/** It keeps Foundry's default padding, so the map does not start at 0,0. */
export function firstScene(): Source {
  const scene = {
    _id: randomID(),
    name: "The Back Room",
    active: true,
    width: 1400,
    height: 1000,
    padding: 0.25,
    grid: { size: 100 },
    tokens: [],
    tiles: [],
  };
  ensureLevel(scene);
  return scene;
}

/** One scene is active at most. Gives the changes that an update must bring along to keep it so. */
export function deactivations({ action, entries }: Write, scenes: Source[]): Source[] {
  const activated = entries.filter(({ active }) => active);
  const others = scenes.filter(({ _id, active }) => active && !entries.some((entry) => entry._id === _id));
  if (activated.length > 1 || (action === "create" && activated.length + others.length > 1)) {
    throw new Error("Activating a second scene in this way is not implemented by the practice table.");
  }
  return activated.length > 0 ? others.map(({ _id }) => ({ _id, active: false })) : [];
}
