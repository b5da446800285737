import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../../tools/chromium.ts";
import { Night } from "./night.ts";

/** Gives a file's tests a way to start game nights. Each test fails on a console error or an unworded key. */
export function useNights() {
  let browser;
  const nights = [];
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());
  afterEach(async () => {
    for (const night of nights.splice(0)) {
      const open = night.seats.filter(({ page }) => !page.isClosed());
      const texts = await Promise.all(open.map(({ page }) => page.locator("body").innerText()));
      await night.end();
      expect(night.errors).toEqual([]);
      expect(texts.join("\n").match(/BLACKHAND\.\S+|\{\w+\}|undefined|\[object/g)).toBeNull();
    }
  });
  return async (options) => {
    nights.push(await Night.start(browser, options));
    return nights.at(-1);
  };
}

/** A background tab's timers, for `night.join(user, { prepare })`. */
export function slowTimers() {
  for (const name of ["setTimeout", "setInterval"]) {
    const real = globalThis[name];
    globalThis[name] = (callback, wait = 0, ...rest) => real(callback, Math.max(wait, 60_000), ...rest);
  }
}

/** Stops a tab's scripts while its socket stays open, as a suspended laptop does. Returns the way to wake it. */
export async function freeze(seat) {
  const session = await seat.page.context().newCDPSession(seat.page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  void session.send("Runtime.evaluate", { expression: "debugger" }).catch(() => undefined);
  await paused;
  return () => session.detach();
}
