import { reasonFor, type Action, type Answer, type Envelope, type RefusalMessage } from "./protocol.ts";
import type { TableRefusal } from "./protocol.ts";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 16_000;

interface Pending {
  revision: number;
  action: Action;
  /** The term addressed last. Only its refusal is believed. */
  term: string;
  retries: number;
  gmWasAway: boolean;
  timer?: ReturnType<typeof setTimeout>;
  resolve(answer: Answer): void;
}

interface Line {
  table: string;
  term(): string;
  send(envelope: Envelope): void;
  changed(): void;
}

/** This tab's requests to one table, each repeated until the state lists it or the referee refuses it. */
export class Outbox {
  readonly #line: Line;
  readonly #pending = new Map<string, Pending>();

  constructor(line: Line) {
    this.#line = line;
  }

  get status(): "idle" | "sending" | "slow" {
    if (this.#pending.size === 0) return "idle";
    return [...this.#pending.values()].some(({ retries }) => retries > 0) ? "slow" : "sending";
  }

  request(action: Action, revision: number): Promise<Answer> {
    return new Promise((resolve) => {
      const id = foundry.utils.randomID();
      const pending = { revision, action, term: "", retries: 0, gmWasAway: false, resolve };
      this.#pending.set(id, pending);
      this.#send(id, pending, false);
    });
  }

  /** Each revision lists one more request, so an id's place in the list tells which revision it made. */
  acknowledge({ requests, revision }: { requests: string[]; revision: number }): void {
    const first = revision - requests.length + 1;
    for (const [index, id] of requests.entries()) this.#settle(id, { ok: true, revision: first + index });
  }

  refuse({ id, term, reason }: RefusalMessage): void {
    if (this.#pending.get(id)?.term === term) this.#settle(id, { ok: false, reason });
  }

  abandon(refusal: TableRefusal): void {
    for (const id of this.#pending.keys()) this.#settle(id, { ok: false, reason: reasonFor(refusal) });
  }

  /** A new referee never heard what was sent to the last one. */
  resend(): void {
    for (const [id, pending] of this.#pending) this.#send(id, pending, false);
  }

  #send(id: string, pending: Pending, retry: boolean): void {
    const { revision, action } = pending;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** pending.retries, LONGEST_RETRY_MS);
    clearTimeout(pending.timer);
    pending.timer = setTimeout(() => this.#retry(id, pending), wait);
    pending.term = this.#line.term();
    this.#line.send({
      kind: "request",
      id,
      table: this.#line.table,
      term: pending.term,
      retry,
      revision,
      action,
    });
    this.#line.changed();
  }

  /** A GM's reload is waited out. A longer absence ends the request, or it would act by surprise next week. */
  #retry(id: string, pending: Pending): void {
    const gmIsAway = !game.users.activeGM;
    if (gmIsAway && pending.gmWasAway)
      return this.#settle(id, { ok: false, reason: reasonFor("refereeLeft") });
    pending.gmWasAway = gmIsAway;
    pending.retries += 1;
    this.#send(id, pending, true);
  }

  #settle(id: string, answer: Answer): void {
    const pending = this.#pending.get(id);
    if (!pending) return;
    clearTimeout(pending.timer);
    this.#pending.delete(id);
    pending.resolve(answer);
    this.#line.changed();
  }
}
