import { pause } from "../core/pause.ts";
import type { Scene } from "../documents/scene.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser } from "../documents/world.ts";
import { notifications } from "../interface/notifications.ts";
import { select, selection } from "./selection.ts";
import { closeHud, hud, openHud } from "./token-hud.ts";

/** How far the pointer may wander, in page pixels, and still be clicking. */
const CLICK_SLACK = 5;

function include(token: TokenDocument, keepOthers: boolean): void {
  if (!selection().includes(token)) select([...(keepOthers ? selection() : []), token]);
}

/** Moves the selection by whole squares, keeping it on the map. */
async function moveSelection(scene: Scene, columns: number, rows: number): Promise<void> {
  if (pause.isOn && !currentUser().isGM) {
    notifications.warn("You cannot move a token while the game is paused.");
    return;
  }
  const { size } = scene.grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const snap = (at: number, start: number, length: number): number =>
    Math.max(start, Math.min(start + length - size, Math.round(at / size) * size));
  const moves = selection().map(({ id, x, y }) => ({
    _id: id,
    x: snap(x + columns * size, sceneX, sceneWidth),
    y: snap(y + rows * size, sceneY, sceneHeight),
  }));
  await scene.updateEmbeddedDocuments("Token", moves);
}

/** Returns a test for whether the latest press was a drag, since the browser reports a click after one. */
function allowDragging(piece: HTMLElement, token: TokenDocument, scene: Scene): () => boolean {
  let start: PointerEvent | undefined;
  let dragged = false;
  piece.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (event.button !== 0 || !token.isOwner) return;
    start = event;
    piece.setPointerCapture(event.pointerId);
  });
  piece.addEventListener("pointermove", ({ clientX, clientY, shiftKey }) => {
    if (!start) return;
    const [across, down] = [clientX - start.clientX, clientY - start.clientY];
    dragged ||= Math.hypot(across, down) > CLICK_SLACK;
    if (!dragged) return;
    closeHud();
    include(token, shiftKey);
    piece.style.translate = `${across}px ${down}px`;
  });
  piece.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!start || !dragged) return;
    const { width } = piece.getBoundingClientRect();
    void moveSelection(scene, (clientX - start.clientX) / width, (clientY - start.clientY) / width);
  });
  piece.addEventListener("lostpointercapture", () => {
    start = undefined;
    piece.style.translate = "";
  });
  return () => dragged;
}

export function listenToToken(piece: HTMLElement, token: TokenDocument, scene: Scene): void {
  const wasDragged = allowDragging(piece, token, scene);
  piece.addEventListener("click", ({ shiftKey, detail }) => {
    // A click made with the keyboard has a `detail` of 0.
    if (!token.isOwner || (detail > 0 && wasDragged())) return;
    closeHud();
    const others = selection().filter((other) => other !== token);
    if (!shiftKey) select([token]);
    else select(selection().includes(token) ? others : [...others, token]);
  });
  piece.addEventListener("dblclick", ({ shiftKey }) => {
    if (!shiftKey && token.actor?.testUserPermission(currentUser(), "LIMITED"))
      void token.actor.sheet.render({ force: true });
  });
  piece.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!token.isOwner) return;
    if (hud.document === token) return closeHud();
    include(token, event.shiftKey);
    openHud(token);
  });
  piece.addEventListener("keydown", ({ key }) => {
    if (key !== "Delete" || !currentUser().isGM) return;
    void scene.deleteEmbeddedDocuments(
      "Token",
      selection().map(({ id }) => id),
    );
  });
}
