import { wasInterrupted } from "../../foundry/socket.ts";
import { messageOf, notify } from "../../foundry/text.ts";
import { applyChange, isPending, type ActorChange } from "../effects/actors.ts";
import { Chore } from "../chore.ts";
import { decide } from "./decide.ts";
import { refuse, type Decision } from "./decision.ts";
import { isFinished, termsOf, writeClaim, writeFinished, writeSlot } from "../storage/entry.ts";
import { FollowUps, reportFailure } from "../effects/follow-ups.ts";
import { isHeldBack } from "../effects/holds.ts";
import { LIMITS, RateLimit } from "./limits.ts";
import { readRequest, reasonFor, type Envelope, type Request } from "./protocol.ts";
import { highestSlot, type Slot } from "../storage/slot.ts";
import type { Table } from "../table.ts";

/** Actor writes cannot be fenced, so one is sent only this soon after a write that proved the term. */
const FRESH_MS = 2000;
/** Long enough for the last referee's Actor writes to have landed. */
const INHERITANCE_MS = 3000;
const ACTOR_ATTEMPTS = 3;
const REMEMBERED_REFUSALS = 1000;

let toldOfRefusedActors = false;

/**
 * One term of one GM tab as a table's authority. Foundry has no conditional write, so each term commits to a
 * slot of its own, where a replaced referee's late write harms nothing.
 */
export class Referee {
  readonly term = foundry.utils.randomID();
  readonly #table: Table;
  readonly #followUps: FollowUps;
  readonly #work = new Chore(() => this.#serveAll(), reportFailure);
  readonly #queue: { request: Request; user: User.Stored }[] = [];
  readonly #rate = new RateLimit();
  readonly #refusals = new Map<string, string>();
  readonly #actorFailures = new Map<string, number>();
  #claimedAt: number | null = null;
  #wroteAt = 0;
  #inheritedRevision = -1;
  /** The revision that ended the game, once all its follow-ups are done. */
  #finalRevision = -1;

  constructor(table: Table) {
    this.#table = table;
    this.#followUps = new FollowUps(table, () => this.#slot);
  }

  /** Claiming or holding the table. A replaced referee never comes back. */
  get isActive(): boolean {
    return !wasInterrupted() && (this.#claimedAt === null || this.#table.term === this.term);
  }

  get #slot(): Slot | null {
    return this.isActive ? this.#table.slotOf(this.term) : null;
  }

  /** What is unreadable or beyond a limit is refused at once, and never waits in the queue. */
  receive(envelope: Envelope, user: User.Stored): void {
    const { id } = envelope;
    const slot = this.#slot;
    if (!this.isActive) return;
    if (!slot?.requests.includes(id) && !this.#queue.some((queued) => queued.request.id === id)) {
      const remembered = this.#refusals.get(id);
      if (remembered) return this.#refuse(id, remembered);
      const isFlood = this.#isFlooding(user);
      // Until the table is adopted, the request could be one that the last referee played.
      if (isFlood && !slot) return;
      const request = isFlood ? "tooMany" : readRequest(envelope);
      if (typeof request === "string") return this.#refuse(id, reasonFor(request));
      this.#queue.push({ request, user });
    }
    void this.#work.run();
  }

  /** Does all that can be done now, and resolves when cards, chat and history have caught up. */
  async catchUp(): Promise<void> {
    await this.#work.run();
    await this.#followUp();
  }

  #isFlooding({ id, isGM }: User.Stored): boolean {
    const waiting = this.#queue.filter(({ user }) => user.id === id).length;
    return !isGM && (!this.#rate.allows(id, Date.now()) || waiting >= LIMITS.requestsWaiting);
  }

  async #followUp(): Promise<void> {
    const slot = this.#slot;
    const isDone = await this.#followUps.run();
    if (!isDone || !slot || !this.#table.adapter.rules.isOver(slot.state)) return;
    this.#finalRevision = slot.revision;
    await this.#work.run();
  }

  async #serveAll(): Promise<void> {
    while (this.isActive) {
      const slot = this.#slot;
      if (this.#claimedAt === null) await this.#claim();
      else if (!slot) await this.#adopt();
      else if (!(await this.#step(slot))) return;
    }
  }

  async #claim(): Promise<void> {
    await writeClaim(this.#table.entry, this.term);
    this.#claimedAt = Date.now();
  }

  async #adopt(): Promise<void> {
    const terms = termsOf(this.#table.entry);
    const highest = typeof terms === "string" ? terms : highestSlot(terms.slots, this.#table.adapter);
    if (typeof terms === "string" || typeof highest === "string") {
      throw new Error(game.i18n.localize(reasonFor("damaged")));
    }
    // A slot is emptied but never deleted, so the count of slots ranks this term above all earlier ones.
    const epoch = Object.keys(terms.slots).length;
    const filled = Object.keys(terms.slots).filter((term) => terms.slots[term]);
    this.#inheritedRevision = highest.revision;
    await this.#commit({ ...highest, epoch }, filled);
  }

  async #commit(slot: Slot, emptied: string[] = []): Promise<void> {
    const sentAt = Date.now();
    await writeSlot(this.#table.entry, { term: this.term, slot, emptied });
    this.#wroteAt = sentAt;
  }

  /** Makes at most one write, and tells whether to go on. Actors come first: the next move reads them. */
  async #step(slot: Slot): Promise<boolean> {
    const marker = { table: this.#table.id, revision: slot.revision };
    const change = slot.actors.find(
      (each) => isPending(each, marker) && this.#failuresOf(each, slot) < ACTOR_ATTEMPTS,
    );
    if (change) return this.#changeActor(change, slot);

    const { entry } = this.#table;
    if (slot.revision !== this.#finalRevision) void this.#followUp();
    else if (!isFinished(entry)) return writeFinished(entry, this.term).then(() => true);

    const [next] = this.#queue;
    if (!next) return false;
    await this.#serve(slot, next.request, next.user);
    this.#queue.shift();
    return true;
  }

  #failuresOf({ uuid }: ActorChange, { revision }: Slot): number {
    return this.#actorFailures.get(`${revision} ${uuid}`) ?? 0;
  }

  async #changeActor(change: ActorChange, slot: Slot): Promise<boolean> {
    const inheritanceDue = (this.#claimedAt ?? 0) + INHERITANCE_MS - Date.now();
    if (slot.revision === this.#inheritedRevision && inheritanceDue > 0) {
      // A hidden tab may delay this timer by a minute. A waiting player's retry then wakes the referee instead.
      setTimeout(() => void this.#work.run(), inheritanceDue);
      return false;
    }
    if (Date.now() - this.#wroteAt >= FRESH_MS) {
      await this.#commit(slot);
      return true;
    }
    try {
      await applyChange(change, { table: this.#table.id, revision: slot.revision });
    } catch (error) {
      const failures = this.#failuresOf(change, slot) + 1;
      this.#actorFailures.set(`${slot.revision} ${change.uuid}`, failures);
      if (failures === ACTOR_ATTEMPTS) reportActorFailure(change, error);
    }
    return true;
  }

  async #serve(slot: Slot, request: Request, user: User.Stored): Promise<void> {
    if (slot.requests.includes(request.id)) return;
    const decision = await this.#decide(slot, request, user);
    if (!this.isActive) return;
    if (decision.ok) await this.#commit(decision.slot);
    else this.#refuse(request.id, decision.reason);
  }

  /** A refusal is remembered, so that a repeat of the request is not played after all. */
  #refuse(id: string, reason: string): void {
    this.#refusals.set(id, reason);
    const [oldest = ""] = this.#refusals.keys();
    if (this.#refusals.size > REMEMBERED_REFUSALS) this.#refusals.delete(oldest);
    this.#table.refuse({ kind: "refusal", id, term: this.term, reason });
  }

  async #decide(slot: Slot, request: Request, user: User.Stored): Promise<Decision> {
    try {
      const decision = await decide({
        adapter: this.#table.adapter,
        slot: { ...slot, ...this.#followUps.due(slot) },
        user,
        request,
        readRecord: (revision) => this.#table.recordOf(revision),
      });
      const showsOnTokens = decision.ok && decision.slot.actors.length > 0 && request.action.type === "move";
      return showsOnTokens && (await isHeldBack(this.#table, slot.revision)) ? refuse("onAir") : decision;
    } catch (error) {
      // One request that breaks the rules' code must not block those behind it.
      console.error(error);
      return { ok: false, reason: reasonFor("failed") };
    }
  }
}

function reportActorFailure({ create }: ActorChange, error: unknown): void {
  const cause = messageOf(error);
  if (!create) notify("error", "BLACKHAND.table.actorFailed", { cause });
  else if (!toldOfRefusedActors) notify("warn", "BLACKHAND.table.actorsRefused", { cause });
  toldOfRefusedActors ||= Boolean(create);
}
