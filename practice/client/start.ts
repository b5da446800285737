import { join, receiveChanges } from "./core/connection.ts";
import { Hooks } from "./core/hooks.ts";
import { fetchTranslations, installTranslations } from "./core/i18n.ts";
import { closeKeybindingRegistration } from "./core/keybindings.ts";
import { followPause } from "./core/pause.ts";
import { setup } from "./core/setup.ts";
import { strict } from "./core/strict.ts";
import { applyChange, loadWorld } from "./documents/changes.ts";
import { followPresence } from "./documents/user.ts";
import { game, revealCollections } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { chat } from "./interface/chat-log.ts";
import { notifications } from "./interface/notifications.ts";
import { canvas } from "./map/canvas.ts";

/** The parts of starting up that need a browser. */
interface Page {
  loadScripts(): Promise<unknown>;
  drawGame(): void;
  drawStream(): void;
}

/** `notifications` arrives with the rest of the interface, and so never on /stream. */
const ui = strict("ui", { chat, notifications: undefined as object | undefined });

async function openGame(page: Page): Promise<void> {
  Hooks.callAll("setup");
  ui.notifications = notifications;
  page.drawGame();
  // Lets the directories draw themselves, so that their hooks come before `ready`.
  await Promise.resolve();
  game.ready = true;
  Hooks.callAll("ready");
}

function openStream(page: Page): void {
  page.drawStream();
  Hooks.callAll("streamReady");
  game.ready = true;
}

/** Loads the packages and the world, with Foundry's hooks in Foundry's order. */
export async function start(page: Page): Promise<void> {
  installGlobals();
  Object.assign(globalThis, { ui, game: strict("Before the init hook, game", { ready: false }) });
  const [translations] = await Promise.all([fetchTranslations(), page.loadScripts()]);

  // Nothing waits on the network from here on, so no change can slip in between the world and `ready`.
  const { world, activeUserIds } = await join();
  Object.assign(globalThis, { game, canvas });
  followPause(world.paused);
  followPresence(activeUserIds);
  receiveChanges(applyChange);
  Hooks.callAll("init");
  closeKeybindingRegistration();
  installTranslations(translations);
  Hooks.callAll("i18nInit");
  loadWorld(world);
  revealCollections();
  await (setup.view === "game" ? openGame(page) : openStream(page));
}
