import { setTimeout as sleep } from "node:timers/promises";
import { NAME_HELPER } from "../support/night.ts";
import { instrument } from "./in-page.ts";

/** Windows are still built, but painting them would take most of a run's time. */
export const UNPAINTED = `document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("html { display: none !important }")`;

/** One browser tab of a chaos run. */
export class Tab {
  /** Set while it is loading, frozen or closed. */
  isAway = true;
  /** Resolves when a freeze or a closing that has begun is over. */
  settled = Promise.resolve();

  static async open(night, user) {
    const tab = Object.assign(new Tab(), { user, isGm: user.startsWith("Gamemaster") });
    tab.seat = await night.join(user, { prepare: `${NAME_HELPER}; ${UNPAINTED}` });
    tab.page = tab.seat.page;
    await tab.page.evaluate(instrument);
    if (tab.isGm) await tab.#attachDebugger();
    tab.isAway = false;
    return tab;
  }

  async #attachDebugger() {
    this.session = await this.page.context().newCDPSession(this.page);
    this.session.on("Debugger.paused", () => {
      this.isAway = true;
      this.settled = this.onTrapped().catch(() => undefined);
    });
    await this.session.send("Debugger.enable");
  }

  /** Gives `undefined` if the tab goes away first. */
  ask(script, argument) {
    return this.page.evaluate(script, argument).catch((error) => {
      if (!/closed|destroyed|navigat/.test(error.message)) throw error;
    });
  }

  /** Stops the tab at one of its next writes, just before or after that write leaves. */
  async setTrap(trap, onTrapped) {
    this.onTrapped = onTrapped;
    await this.ask((wanted) => void (chaos.trap = wanted), trap);
  }

  async wakeAfter(milliseconds) {
    await sleep(milliseconds);
    await this.session.send("Debugger.resume");
    this.isAway = false;
  }

  async reload() {
    this.isAway = true;
    await this.seat.reload();
    await this.page.evaluate(instrument);
    this.isAway = false;
  }

  async close() {
    this.isAway = true;
    await this.page.context().close();
  }
}
