import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../support/chance.ts";
import { choicesOf, randomMove, startGame, story } from "../support/drivers.ts";
import { Night } from "../support/night.ts";
import { FAULTS } from "./faults.ts";
import { request, snapshot } from "./in-page.ts";
import { Ledger, Violation } from "./ledger.ts";
import { Tab } from "./tab.ts";

/** With two requests to a step at most, a round stays within the ids that a slot remembers. */
const STEPS = 20;
const STEP_MS = 250;
const PATIENCE_MS = 120_000;
const KINDS = Object.keys(FAULTS);

async function inTime(work, what) {
  const timer = new AbortController();
  const late = sleep(PATIENCE_MS, null, { signal: timer.signal }).then(() =>
    Promise.reject(new Violation(what)),
  );
  return Promise.race([work, late]).finally(() => timer.abort());
}

/** Random play under faults, in rounds. After each, a GM is brought back and every promise is checked. */
class Run {
  tabs = [];
  faults = Object.fromEntries(KINDS.map((kind) => [kind, 0]));
  replies = { acknowledged: 0, refused: 0 };
  round = 0;
  #loading = [];
  #answers = [];
  #stories = 0;

  constructor(night, driver, seed) {
    Object.assign(this, { night, driver, pick: seeded(seed).pick });
  }

  get present() {
    return this.tabs.filter(({ isAway }) => !isAway);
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
    this.#loading.push(work);
  }

  /** Waits for the tabs that are loading. */
  quiet() {
    return Promise.all(this.#loading.splice(0));
  }

  async open(user) {
    this.tabs.push(await Tab.open(this.night, user));
  }

  close(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
    return tab.close();
  }

  async seatEveryone() {
    const players = Array.from({ length: this.driver.players }, (_, index) => `Player ${index + 1}`);
    const absent = players.filter((user) => !this.tabs.some((tab) => tab.user === user));
    const gms = this.tabs.some(({ isGm }) => isGm) ? [] : ["Gamemaster"];
    await Promise.all([...gms, ...absent].map((user) => this.open(user)));
  }

  async start() {
    const gm = this.tabs.find(({ isGm }) => isGm).seat;
    if (!this.ledger) await this.driver.prepare?.(this.night, gm);
    const table = await startGame(this.driver, gm);
    for (const { page } of this.tabs) await page.waitForFunction((id) => game.journal.has(id), table);
    for (const tab of this.tabs) await tab.ask(() => chaos.posts.clear());
    this.ledger = new Ledger(table, this.driver.rules);
  }

  async playRound(forced) {
    this.failing = new Set();
    const weighted = KINDS.flatMap((kind) => Array(2 * FAULTS[kind][0]).fill(kind));
    for (let step = 0; step < STEPS; step++) {
      const fault = this.pick(3) > 0 && this.any(weighted);
      // What is forced comes late in the round, because a restart leaves nobody able to play.
      const kind = step === STEPS - 6 && forced ? forced : fault;
      if (kind)
        await Promise.race([
          FAULTS[kind][1](this),
          sleep(["restart", "drop"].includes(kind) ? PATIENCE_MS : 1000, null, { ref: false }),
        ]);
      const senders = Array.from({ length: this.pick(4) > 0 ? 1 : 2 }, () => this.any(this.present));
      const answers = senders.map((tab) => tab && this.#act(tab, seeded(this.pick(2 ** 30)).pick));
      this.#answers.push(...answers);
      const isCalm = this.present.length === this.tabs.length;
      await Promise.race([Promise.all(answers), sleep(isCalm ? 4 * STEP_MS : STEP_MS)]);
    }
    await inTime(this.#recover(), "a request was never answered");
    await this.#check();
  }

  async #act(tab, pick) {
    const choices = await choicesOf({ page: { evaluate: tab.ask.bind(tab) } }, this.ledger.table);
    const move = choices && randomMove(this.driver, { ...choices, text: story(this.#stories++), pick });
    if (move) await this.#send(tab, pick(12) > 0 ? move : null);
  }

  async #send(tab, move) {
    const id = await tab.ask(request, [this.ledger.table, move]);
    if (!id) return undefined;
    const entry = { move };
    this.ledger.requests.set(id, entry);
    entry.reply = await tab.ask((sent) => chaos[sent], id);
    if (entry.reply) this.replies[entry.reply.ok ? "acknowledged" : "refused"] += 1;
    return entry.reply;
  }

  async #gather(tab) {
    const [posts, disturbed] = (await tab.ask(() => [[...chaos.posts], chaos.disturbed.splice(0)])) ?? [
      [],
      [],
    ];
    for (const id of posts) this.ledger.posts.add(id);
    for (const fault of disturbed) this.count(fault);
  }

  /** Does what people would: wakes what sleeps, reloads what was cut off, and sends one more request. */
  async #recover() {
    await this.quiet();
    this.round += 1;
    for (const tab of [...this.tabs]) {
      await tab.ask(() => void Object.assign(chaos, { trap: null, network: [] }));
      await tab.settled;
    }
    // A tab that was frozen hears only now that it was cut off.
    await sleep(STEP_MS);
    for (const tab of [...this.tabs]) {
      await this.#gather(tab);
      const isSurplus = tab.isGm && this.tabs.filter(({ isGm }) => isGm).length > 2;
      if (isSurplus) await this.close(tab);
      else if (await tab.ask(() => chaos.wasCut)) this.meanwhile(tab.reload());
    }
    await this.quiet();
    await this.seatEveryone();
    await Promise.all(this.#answers.splice(0));
    const player = this.tabs.find(({ isGm }) => !isGm);
    // The player may not have heard yet that a GM is back, and then sends nothing.
    while (!(await this.#send(player, { type: "none" }))) await sleep(STEP_MS);
  }

  /** Cards, chat and history follow a move, so they are given time. */
  async #check() {
    for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(STEP_MS)) {
      for (const tab of this.tabs) await this.#gather(tab);
      const snapshots = await Promise.all(this.tabs.map((tab) => tab.ask(snapshot, this.ledger.table)));
      try {
        return this.ledger.check(snapshots);
      } catch (error) {
        if (!(error instanceof Violation) || / acted|lost/.test(error.message) || Date.now() > deadline)
          throw error;
      }
    }
  }
}

/**
 * Plays one game night until `faults` have struck and half as many moves are acknowledged, and with `everyKind`
 * until each kind has struck. The seed fixes the choices but not the timing or the cards. It gives the counts,
 * and the `violation` that ended it, if any.
 */
export async function chaosRun(browser, driver, { seed, faults, everyKind = false, ...options }) {
  const night = await Night.start(browser, { hostile: { secondGm: true }, delay: 10, ...options });
  night.patience = PATIENCE_MS;
  const run = new Run(night, driver, seed);
  const unseen = () => everyKind && KINDS.find((kind) => run.faults[kind] === 0);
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
    await night.end();
  }
  // Failed writes and lost connections are logged on purpose. An error that nothing caught is not.
  const crashes = night.errors.filter(
    (error) => /\n\s+at /.test(error) && !/as it was told to|Failed to fetch/.test(error),
  );
  return { violation, crashes, total: run.total, faults: run.faults, rounds: run.round, ...run.replies };
}
