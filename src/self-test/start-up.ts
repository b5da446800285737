/** For each start-up hook in the order heard: whether Actors and translations were there yet. */
export const startUp: [hook: string, hasActors: boolean, hasWords: boolean][] = [];

/** Call while the script loads. */
export function watchStartUp(): void {
  for (const hook of ["init", "i18nInit", "setup", "ready"] as const)
    Hooks.once(hook, () => startUp.push([hook, Boolean(game.actors), game.i18n.has("BLACKHAND.title")]));
}
