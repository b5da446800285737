import { createApi } from "./api.ts";
import { isRedundant, ownPackage } from "./foundry/build.ts";
import { guardModels, unsettledDocuments } from "./foundry/saved-data.ts";
import { addSelfTest } from "./self-test/menu.ts";
import { watchStartUp } from "./self-test/start-up.ts";
import { addStream, openOverlay } from "./stream/index.ts";
import { addEntrances } from "./ui/entrances.ts";
import type { GamePackage } from "./ui/game-package.ts";
import { Lobby, reportUnopened } from "./ui/lobby.ts";
import { registerPreferences } from "./ui/preferences.ts";
import { answerRollCalls } from "./foundry/presence.ts";
import { registerTour } from "./ui/tours.ts";
import { welcomeOnce } from "./ui/welcome.ts";

async function settleSavedData(): Promise<void> {
  const unsettled = game.users.activeGM?.isSelf ? unsettledDocuments() : [];
  if (unsettled.length > 0) await (await import("./foundry/settle-documents.ts")).settleDocuments(unsettled);
}

/** Wires the games to Foundry's hooks. */
export function boot(games: readonly GamePackage[]): void {
  watchStartUp();
  Hooks.once("init", () => {
    if (isRedundant()) return;
    const lobby = new Lobby(games);
    const api = createApi(lobby);
    Object.assign(globalThis, { blackHand: api });
    Object.assign(ownPackage(), { api });

    lobby.tables.listen();
    answerRollCalls();
    addEntrances(lobby);
    addStream(lobby);
    registerPreferences(() => lobby.tables.refresh());
    for (const each of games) each.register(lobby);
    guardModels();
    addSelfTest();

    Hooks.once("ready", () => {
      lobby.tables.resume();
      if (game.view !== "game") return;
      lobby.enter();
      void settleSavedData();
    });
    Hooks.once("ready", () => {
      if (game.view !== "game") return;
      games.forEach(registerTour);
      welcomeOnce().catch(reportUnopened);
    });
    // The stream page may never fire `ready`. It follows the tables and opens no window.
    Hooks.once("streamReady", () => {
      lobby.tables.resume();
      void openOverlay(lobby);
    });
  });
}
