import type { GamePackage } from "../../../ui/game-package.ts";

/** The library and the one-shot, with their content, are fetched when they are first asked for. */
export const SHORTCUTS: GamePackage["shortcuts"] = [
  {
    id: "oneShot",
    label: "BLACKHAND.cartomancy.oneShot.open",
    run: async (lobby) => (await import("../one-shot/script-window.ts")).openOneShot(lobby),
  },
  {
    id: "library",
    label: "BLACKHAND.cartomancy.library.title",
    run: async (lobby) => (await import("./library-window.ts")).openLibrary(lobby),
  },
];
