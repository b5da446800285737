/** One tab of a chaos run. A host adds the ways to trap, cut off and close it. */
export class Tab {
  /** Resolves when a freeze or a closing that has begun is over. */
  settled = Promise.resolve();
  wroteAt = 0;

  constructor(seat, user) {
    Object.assign(this, { seat, user, isGm: user.startsWith("Gamemaster"), isStream: user === "Stream" });
  }

  /** Gives `undefined` if the tab goes away first. */
  ask(script, argument) {
    return this.seat.page.evaluate(script, argument).catch((error) => {
      if (!/closed|destroyed|navigat/.test(error.message)) throw error;
    });
  }

  /** Lifts the faults that are waiting to strike it. */
  async calm() {
    await this.ask(() => void Object.assign(chaos, { trap: null, network: [] }));
    await this.settled;
  }
}
