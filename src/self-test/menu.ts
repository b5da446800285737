import { PACKAGE_ID } from "../foundry/build.ts";
import { reportUnopened } from "../ui/lobby.ts";

/** For each start-up hook in the order heard: whether Actors and translations were there yet. */
export const startUp: [hook: string, hasActors: boolean, hasWords: boolean][] = [];

/** Foundry makes a menu's window from a class that it is given at once. This one loads the real window. */
class SelfTestOpener extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await import("./window.ts").then(({ SelfTestWindow }) => SelfTestWindow.open(), reportUnopened);
    return this;
  }
}

/** Call while the script loads. */
export function watchStartUp(): void {
  for (const hook of ["init", "i18nInit", "setup", "ready"] as const)
    Hooks.once(hook, () => startUp.push([hook, Boolean(game.actors), game.i18n.has("BLACKHAND.title")]));
}

/** Call at `init`. */
export function addSelfTest(): void {
  game.settings.registerMenu(PACKAGE_ID, "selfTest", {
    name: "BLACKHAND.selfTest.title",
    label: "BLACKHAND.selfTest.open",
    hint: "BLACKHAND.selfTest.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestOpener,
    restricted: true,
  });
}
