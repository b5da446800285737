import { DEFAULT_LEVEL_ID, embeddedSources, type Source } from "../common/documents.ts";
import { randomID } from "../common/objects.ts";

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

export function checkActivation(entries: Source[], scenes: Source[]): void {
  const active = new Set([...scenes, ...entries].filter((scene) => scene.active).map(({ _id }) => _id));
  if (active.size > 1) throw new Error("Activating a second scene is not implemented by the practice table.");
}
