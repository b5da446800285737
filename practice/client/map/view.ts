import { setup } from "../core/setup.ts";
import type { Scene, TileDocument } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/world.ts";

/** What this tab's map shows. The whole scene is always in view. */
export const view = { scene: null as Scene | null };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Positions an element by canvas coordinates, which count the padding. Percentages survive a resize. */
export function position({ style }: HTMLElement, scene: Scene, { x, y, width, height }: Box): void {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  style.left = `${(100 * (x - sceneX)) / sceneWidth}%`;
  style.top = `${(100 * (y - sceneY)) / sceneHeight}%`;
  style.width = `${(100 * width) / sceneWidth}%`;
  style.height = `${(100 * height) / sceneHeight}%`;
}

export function squareAt(scene: Scene, { x, y }: { x: number; y: number }): Box {
  return { x, y, width: scene.grid.size, height: scene.grid.size };
}

/** A tile's `x,y` is its top-left corner in v13, and its centre in v14. */
export function tileBox({ x, y, width, height }: TileDocument): Box {
  const anchor = setup.generation >= 14 ? 0.5 : 0;
  return { x: x - anchor * width, y: y - anchor * height, width, height };
}

/** The picture is the scene's in v13, and its level's in v14. */
export function backgroundOf(scene: Scene): string | null {
  const holder = setup.generation >= 14 ? scene.initialLevel : scene;
  return (holder?._source.background as { src: string | null } | undefined)?.src ?? null;
}

/** In v14 the map shows the scene's initial level only. */
export function shownTiles(scene: Scene): TileDocument[] {
  return scene.tiles
    .filter(
      (tile) =>
        setup.generation < 14 || tile.levels.size === 0 || tile.levels.has(String(scene.initialLevel?.id)),
    )
    .sort((a, b) => a.sort - b.sort);
}

export function shownTokens(scene: Scene): TokenDocument[] {
  return scene.tokens
    .filter((token) => setup.generation < 14 || token._source.level === scene.initialLevel?.id)
    .filter((token) => !token.hidden || currentUser().isGM);
}
