import "./styles/index.scss";
import { messageOf } from "../common/objects.ts";
import { instances } from "./applications/application.ts";
import { join, receiveChanges } from "./core/connection.ts";
import { Hooks } from "./core/hooks.ts";
import { fetchTranslations, installTranslations } from "./core/i18n.ts";
import { closeKeybindingRegistration, listenForKeybindings } from "./core/keybindings.ts";
import { followPause } from "./core/pause.ts";
import { packages, setup } from "./core/setup.ts";
import { strict } from "./core/strict.ts";
import { applyChange, loadWorld } from "./documents/changes.ts";
import { followPresence } from "./documents/user.ts";
import { currentUser } from "./documents/world.ts";
import { game, revealCollections } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { board } from "./interface/board.ts";
import { chatLog } from "./interface/chat-log.ts";
import { registerCoreSheets } from "./interface/core-sheets.ts";
import { element } from "./interface/dom.ts";
import { notificationList, notifications } from "./interface/notifications.ts";
import { sidebar } from "./interface/sidebar.ts";
import { applyTheme } from "./interface/theme.ts";
import { canvas, startCanvas } from "./map/canvas.ts";

/** `notifications` arrives with the rest of the interface, and so never on /stream. */
const ui = strict("ui", { notifications: undefined as object | undefined });

async function loadScripts(): Promise<void> {
  for (const path of packages.flatMap(({ scripts }) => scripts)) {
    await import(/* @vite-ignore */ new URL(path, location.href).href);
  }
}

async function openGame(): Promise<void> {
  Hooks.callAll("setup");
  ui.notifications = notifications;
  const table = board();
  document.body.append(table, sidebar(), notificationList);
  if (!setup.hostile.noCanvas) startCanvas(table);
  listenForKeybindings(currentUser().isGM);
  window.addEventListener("resize", () => instances.forEach((application) => application.setPosition()));
  // Lets the directories draw themselves, so that their hooks come before `ready`.
  await Promise.resolve();
  game.ready = true;
  Hooks.callAll("ready");
}

function openStream(): void {
  document.body.append(chatLog());
  Hooks.callAll("streamReady");
  game.ready = true;
}

async function start(): Promise<void> {
  applyTheme();
  installGlobals();
  registerCoreSheets();
  Object.assign(globalThis, { ui, game: strict("Before the init hook, game", { ready: false }) });
  const [translations] = await Promise.all([fetchTranslations(), loadScripts()]);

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
  await (setup.view === "game" ? openGame() : openStream());
  document.body.dataset.ready = "true";
}

start().catch((error: unknown) => {
  console.error(error);
  document.body.append(
    element(
      "p",
      { class: "practice-failure", role: "alert" },
      `The table could not start: ${messageOf(error)}`,
    ),
  );
});
