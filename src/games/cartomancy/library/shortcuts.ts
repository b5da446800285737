import type { Card } from "../../../rules/cartomancy/cards.ts";
import type { GamePackage } from "../../../ui/game-package.ts";
import { reportUnopened, type Lobby } from "../../../ui/lobby.ts";

// The ways into the library and the one-shot. Both are fetched, with their content, when first asked for.

let ownLobby: Lobby;

/** Call at `init`, for the sheets and windows that are given no lobby. */
export function connectLibrary(lobby: Lobby): void {
  ownLobby = lobby;
}

async function openLibrary(lobby: Lobby): Promise<void> {
  await (await import("./library-window.ts")).openLibrary(lobby);
}

async function openOneShot(lobby: Lobby): Promise<void> {
  await (await import("../one-shot/script-window.ts")).openOneShot(lobby);
}

export function showOneShot(): void {
  openOneShot(ownLobby).catch(reportUnopened);
}

export function showLibrary(): void {
  openLibrary(ownLobby).catch(reportUnopened);
}

/** Gives no card if the table refused to turn one. */
export async function turnQuirk(): Promise<Card | undefined> {
  return (await import("./quirks.ts")).drawQuirk(ownLobby);
}

export const SHORTCUTS: GamePackage["shortcuts"] = [
  { id: "oneShot", label: "BLACKHAND.cartomancy.oneShot.open", run: openOneShot },
  { id: "library", label: "BLACKHAND.cartomancy.library.title", run: openLibrary },
];
