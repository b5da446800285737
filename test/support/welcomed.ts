/** Runs in a page before its scripts, and makes its user one who has had the welcome card already. */
export function skipWelcome() {
  Object.defineProperty(globalThis, "Hooks", {
    configurable: true,
    set(hooks) {
      Object.defineProperty(globalThis, "Hooks", { value: hooks });
      const flags = { "black-hand": { welcomed: true }, "black-hand-system": { welcomed: true } };
      hooks.once("setup", () => game.user.updateSource({ flags }));
    },
  });
}
