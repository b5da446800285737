import { setup } from "../core/setup.ts";
import type { Actor } from "../documents/actor.ts";
import { activeScene, type Scene } from "../documents/scene.ts";
import { currentUser } from "../documents/world.ts";
import { notifications } from "../interface/notifications.ts";

/** The squares that clear the scene controls above and the player list below, and leave room for a HUD. */
const PREFERRED = { firstColumn: 1, firstRow: 2, lastRow: 6 };

/** Placements wait for one another, so that two quick clicks do not choose the same square. */
let queue: Promise<unknown> = Promise.resolve();

function freeSquare(scene: Scene): { x: number; y: number } | undefined {
  const { size } = scene.grid;
  const { sceneX, sceneY } = scene.dimensions;
  let fallback: { x: number; y: number } | undefined;
  for (let column = 0; (column + 1) * size <= scene.width; column++) {
    for (let row = 0; (row + 1) * size <= scene.height; row++) {
      const square = { x: sceneX + column * size, y: sceneY + row * size };
      if (scene.tokens.some(({ x, y }) => Math.abs(x - square.x) < size && Math.abs(y - square.y) < size))
        continue;
      if (column >= PREFERRED.firstColumn && row >= PREFERRED.firstRow && row <= PREFERRED.lastRow)
        return square;
      fallback ??= square;
    }
  }
  return fallback;
}

async function place(actor: Actor): Promise<void> {
  const scene = activeScene();
  const square = scene && freeSquare(scene);
  if (!square) {
    notifications.warn("The map has no free square.");
    return;
  }
  const level = setup.generation >= 14 && { level: scene.initialLevel?.id };
  const token = await actor.getTokenDocument({ ...square, ...level });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function canPlaceTokens(): boolean {
  return currentUser().isGM && !setup.hostile.noCanvas && activeScene() !== undefined;
}

/** Stands in for dragging an actor from the sidebar to the map. */
export function placeToken(actor: Actor): Promise<void> {
  const turn = queue.then(() => place(actor));
  queue = turn.catch(() => undefined);
  return turn;
}
