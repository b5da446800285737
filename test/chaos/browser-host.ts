// The chaos run in real browsers. The seed fixes its choices, but not the timing or the cards.
import { setTimeout as sleep } from "node:timers/promises";
import { NAME_HELPER, Night } from "../support/night.ts";
import { FAULTS } from "./faults.ts";
import { instrument, trapWrites } from "./in-page.ts";
import { PATIENCE_MS } from "./run.ts";
import { Tab } from "./tab.ts";

/** Windows are still built, but painting them would take most of a run's time. */
export const UNPAINTED = `document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("html { display: none !important }")`;

class BrowserTab extends Tab {
  /** Set while it is frozen or closed. */
  isAway = false;
  isCut = false;

  static async open(night, user) {
    const path = user === "Stream" ? "stream" : "game";
    const tab = new BrowserTab(
      await night.join(user, { path, prepare: `${NAME_HELPER}; ${UNPAINTED}` }),
      user,
    );
    tab.night = night;
    await tab.seat.page.evaluate(instrument);
    if (tab.isGm) await tab.#attachDebugger();
    return tab;
  }

  async #attachDebugger() {
    const { page } = this.seat;
    await page.evaluate(trapWrites);
    this.session = await page.context().newCDPSession(page);
    this.session.on("Debugger.paused", () => {
      this.isAway = true;
      this.settled = this.onTrapped().catch(() => undefined);
    });
    this.session.on("Network.webSocketFrameSent", ({ response }) => {
      if (response.payloadData.startsWith('42["write"')) this.wroteAt = performance.now();
    });
    await Promise.all(["Debugger.enable", "Network.enable"].map((method) => this.session.send(method)));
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

  /** The server cuts off all of that user's tabs. */
  async cutOff({ lasts }) {
    const restore = this.night.server.cutLink(this.user);
    this.isCut = true;
    await sleep(lasts);
    restore();
    this.isCut = false;
  }

  async close() {
    this.isAway = true;
    await this.seat.page.context().close();
  }
}

export async function browserHost(browser, options) {
  const night = await Night.start(browser, { hostile: { secondGm: true }, delay: 10, ...options });
  night.patience = PATIENCE_MS;
  return {
    night,
    faults: FAULTS,
    cuts: [{ lasts: 300 }, { lasts: 2000 }],
    // A test times nothing on a real clock.
    slack: 10,
    now: () => performance.now(),
    sleep: (milliseconds) => sleep(milliseconds, null, { ref: false }),
    open: (user) => BrowserTab.open(night, user),
    restart: () => night.restartUnderPages(),
    end: () => night.end(),
  };
}
