import { seeded } from "../support/chance.ts";
import { choicesOf, randomMove, startGame, story } from "../support/drivers.ts";
import { request, snapshot } from "./in-page.ts";
import { Ledger, Violation } from "./ledger.ts";

/** With two requests to a step at most, a round stays within the ids that a slot remembers. */
const STEPS = 20;
const STEP_MS = 250;
export const PATIENCE_MS = 180_000;
/** How soon a tab has to be able to play again once nothing is wrong with its link. */
const RECOVERY_MS = 15_000;

/**
 * Random play under faults, in rounds. After each the faults are lifted, and every promise is checked.
 * The `host` supplies the night, its tabs, its clock and the faults that it can make.
 */
class Run {
  tabs = [];
  replies = { acknowledged: 0, refused: 0 };
  round = 0;
  #underWay = [];
  #answers = [];
  #stories = 0;
  /** Foundry tells nobody when one of a user's two tabs closes, so only a request shows that it was the referee. */
  #lostTwin = false;

  constructor(host, driver, seed) {
    Object.assign(this, { host, night: host.night, driver, pick: seeded(seed).pick });
    this.faults = Object.fromEntries(Object.keys(host.faults).map((kind) => [kind, 0]));
  }

  get present() {
    return this.tabs.filter(({ isAway }) => !isAway);
  }

  get players() {
    return this.present.filter(({ isStream }) => !isStream);
  }

  get total() {
    return Object.values(this.faults).reduce((sum, count) => sum + count);
  }

  any(values) {
    return values[this.pick(values.length)];
  }

  count(fault) {
    return ++this.faults[fault];
  }

  meanwhile(work) {
    work.catch(() => undefined);
    this.#underWay.push(work);
  }

  /** Waits for the tabs that are loading, and the links that are cut. */
  quiet() {
    return Promise.all(this.#underWay.splice(0));
  }

  async open(user) {
    this.tabs.push(await this.host.open(user));
  }

  close(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.#lostTwin ||= this.tabs.some(({ isGm }) => isGm);
    return tab.close();
  }

  async seatEveryone() {
    const players = Array.from({ length: this.driver.players }, (_, index) => `Player ${index + 1}`);
    const absent = [...players, "Stream"].filter((user) => !this.tabs.some((tab) => tab.user === user));
    const gms = this.tabs.some(({ isGm }) => isGm) ? [] : ["Gamemaster"];
    await Promise.all([...gms, ...absent].map((user) => this.open(user)));
  }

  async start() {
    const gm = this.tabs.find(({ isGm }) => isGm).seat;
    if (!this.ledger) await this.driver.prepare?.(gm);
    const table = await startGame(this.driver, gm);
    for (const { seat } of this.tabs) await seat.page.waitForFunction((id) => game.journal.has(id), table);
    this.ledger = new Ledger(table, this.driver.rules);
  }

  async playRound(forced) {
    const { host } = this;
    this.failing = new Set();
    const weighted = Object.entries(host.faults).flatMap(([kind, [weight]]) => Array(2 * weight).fill(kind));
    for (let step = 0; step < STEPS; step++) {
      const kind = step === STEPS / 2 && forced ? forced : this.pick(3) > 0 && this.any(weighted);
      if (kind) await host.faults[kind][1](this);
      const senders = Array.from({ length: this.pick(4) > 0 ? 1 : 2 }, () => this.any(this.players));
      const answers = senders.map((tab) => tab && this.#act(tab, seeded(this.pick(2 ** 30)).pick));
      this.#answers.push(...answers);
      const isCalm = this.present.length === this.tabs.length;
      await Promise.race([Promise.all(answers), host.sleep(isCalm ? 4 * STEP_MS : STEP_MS)]);
      // A tab that is cut off refuses at once, and the round must not be over before its link is back.
      if (this.tabs.some(({ isCut }) => isCut)) await host.sleep(STEP_MS);
    }
    const late = host.sleep(PATIENCE_MS).then(() => "late");
    if ((await Promise.race([this.#recover(), late])) === "late")
      throw new Violation("a request was never answered");
    await this.#check();
  }

  async #act(tab, pick) {
    const choices = await choicesOf({ page: { evaluate: tab.ask.bind(tab) } }, this.ledger.table);
    const move = choices && randomMove(this.driver, { ...choices, text: story(this.#stories++), pick });
    if (move) await this.send(tab, pick(12) > 0 ? move : null);
  }

  async send(tab, move) {
    const id = await tab.ask(request, [this.ledger.table, move]);
    if (!id) return undefined;
    const entry = { move };
    this.ledger.requests.set(id, entry);
    entry.reply = await tab.ask((sent) => chaos[sent], id);
    if (entry.reply) this.replies[entry.reply.ok ? "acknowledged" : "refused"] += 1;
    return entry.reply;
  }

  /** Waits for every answer that is outstanding. */
  answered() {
    return Promise.all(this.#answers.splice(0));
  }

  async #gather(tab) {
    const [slots = [], disturbed = []] =
      (await tab.ask(() => [chaos.slots.splice(0), chaos.disturbed.splice(0)])) ?? [];
    for (const [table, text] of slots) if (table === this.ledger.table) this.ledger.notePosts(text);
    for (const fault of disturbed) this.count(fault);
  }

  /** Wakes what sleeps and opens what was closed. Nobody reloads, or presses anything for a dropped link. */
  async #recover() {
    this.round += 1;
    for (const tab of [...this.tabs]) await tab.calm();
    await this.quiet();
    for (const tab of [...this.tabs]) {
      await tab.calm();
      if (tab.isGm && this.tabs.filter(({ isGm }) => isGm).length > 2) await this.close(tab);
    }
    const isBack = (tab) =>
      tab.ask(() => game.socket.connected && !document.getElementById("black-hand-link"));
    const deadline = this.host.now() + RECOVERY_MS * (this.host.slack ?? 1);
    for (const tab of this.tabs) {
      while (!(await isBack(tab))) {
        if (this.host.now() > deadline)
          throw new Violation(`${tab.user} did not recover from a dropped link`);
        await this.host.sleep(STEP_MS);
      }
    }
    await this.seatEveryone();
    await this.answered();
    await this.night.settle?.();
    const player = this.players.find(({ isGm }) => !isGm);
    // The player may not have heard yet that a GM is back, and then sends nothing.
    while (this.#lostTwin && !(await this.send(player, { type: "none" }))) await this.host.sleep(STEP_MS);
    this.#lostTwin = false;
  }

  /** Cards, chat, history and the overlay follow a move, so they are given time. */
  async #check() {
    const { host, ledger } = this;
    const deadline = host.now() + PATIENCE_MS;
    for (let wait = host.firstCheckMs ?? 0; ; wait = Math.min(2 * wait + STEP_MS, 5000)) {
      await host.sleep(wait);
      for (const tab of this.tabs) await this.#gather(tab);
      const snapshots = await Promise.all(this.tabs.map((tab) => tab.ask(snapshot, ledger.table)));
      try {
        ledger.check(snapshots);
        if (!ledger.isOver) await host.checkOverlay?.(this.tabs.find(({ isStream }) => isStream));
        for (const tab of this.tabs) await tab.ask(() => void (chaos.wasCut = false));
        return;
      } catch (error) {
        if (!(error instanceof Violation) || / acted|lost/.test(error.message) || host.now() > deadline)
          throw error;
      }
    }
  }
}

/**
 * Plays one game night until `faults` have struck and half as many moves are acknowledged, and with `everyKind`
 * until each kind has struck. It gives the counts, and the `violation` that ended it, if any.
 */
export async function chaosRun(host, driver, { seed, faults, everyKind = false }) {
  const run = new Run(host, driver, seed);
  const unseen = () => everyKind && Object.keys(run.faults).find((kind) => run.faults[kind] === 0);
  let violation = null;
  try {
    await run.seatEveryone();
    while (run.total < faults || run.replies.acknowledged < faults / 2 || unseen()) {
      if (!run.ledger || run.ledger.isOver) await run.start();
      await run.playRound(run.round > 0 && unseen());
    }
  } catch (error) {
    if (!(error instanceof Violation)) throw error;
    violation = error.message;
  } finally {
    await host.end();
  }
  // Failed writes and lost connections are logged on purpose. An error that nothing caught is not.
  const crashes = host.night.errors.filter(
    (error) => /\n\s+at /.test(error) && !/as it was told to|Failed to fetch/.test(error),
  );
  return { violation, crashes, total: run.total, faults: run.faults, rounds: run.round, ...run.replies };
}
