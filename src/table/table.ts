import { broadcast, wasInterrupted } from "../foundry/socket.ts";
import { say } from "../foundry/text.ts";
import { TABLE_SEAT } from "../rules/game.ts";
import { isPending } from "./effects/actors.ts";
import type { GameAdapter } from "./adapter.ts";
import { BotDriver } from "./seating/bot-driver.ts";
import { seatName, seatsOf } from "./seating/company.ts";
import { publicEvents, undoRefusal } from "./referee/decide.ts";
import { termsOf } from "./storage/entry.ts";
import { upgradeRecord } from "./storage/formats.ts";
import { HistoryPages } from "./storage/history-pages.ts";
import type { HistoryRecord } from "./storage/history.ts";
import { sizeRefusal } from "./referee/limits.ts";
import { Outbox } from "./referee/outbox.ts";
import { reasonFor, type Action, type Answer, type Envelope } from "./referee/protocol.ts";
import type { RefusalMessage, TableRefusal } from "./referee/protocol.ts";
import { Referee } from "./referee/referee.ts";
import { highestSlot, isPlayable, parseSlot, type Problem, type Slot } from "./storage/slot.ts";

/** A stream page is logged in like any other, but must never referee. */
export function canReferee(): boolean {
  return game.user.isGM && game.view === "game" && !wasInterrupted();
}

/** One game in progress as this tab knows it: a picture to show, and a way to send moves. */
export class Table<State = unknown, Move = unknown, View = unknown> {
  readonly entry: JournalEntry.Stored;
  readonly adapter: GameAdapter<State, Move, unknown, View>;
  readonly outbox: Outbox;
  readonly history: HistoryPages;
  readonly #changed: () => void;
  readonly #bots: BotDriver = new BotDriver(this);
  #picture: { slot: Slot; term: string | null; json: string } | null = null;
  #problem: Problem | "unknownTable" | null = null;
  #referee: Referee | null = null;
  #cacheKey: object = {};

  constructor(
    entry: JournalEntry.Stored,
    adapter: GameAdapter<State, Move, unknown, View>,
    changed: () => void,
  ) {
    this.entry = entry;
    this.adapter = adapter;
    this.history = new HistoryPages(entry);
    this.#changed = changed;
    this.outbox = new Outbox({
      table: entry.id,
      term: () => this.term,
      send: (envelope) => {
        broadcast(envelope);
        this.receive(envelope, game.user);
      },
      changed,
    });
    this.#read();
  }

  get id(): string {
    return this.entry.id;
  }

  /** What is worked out from history is kept weakly under this key, so that `dropCaches` frees it. */
  get cacheKey(): object {
    return this.#cacheKey;
  }

  get term(): string {
    const terms = this.#problem ?? termsOf(this.entry);
    return typeof terms === "string" ? "" : terms.referee;
  }

  /** `null` if the table cannot be read; `obstacle` then says why. */
  get slot(): Slot | null {
    return this.#problem ? null : (this.#picture?.slot ?? null);
  }

  /** The state with today's sheets read in. While a move's changes are on their way, the commit is newer. */
  get state(): State | null {
    const { slot } = this;
    if (!slot) return null;
    const actorsLag = slot.actors.some((change) =>
      isPending(change, { table: this.id, revision: slot.revision }),
    );
    return actorsLag ? (slot.state as State) : this.adapter.load(slot.state as State);
  }

  get ownSeats(): string[] {
    return this.slot ? seatsOf(this.adapter, this.slot, game.user) : [];
  }

  /** The absent seats that the group has let this user act for. */
  get standInSeats(): string[] {
    return (this.slot?.company.standIns ?? [])
      .filter(({ user }) => user === game.user.id)
      .map(({ seat }) => seat);
  }

  /** Why this tab can send no move just now. */
  get obstacle(): TableRefusal | null {
    if (wasInterrupted()) return "interrupted";
    return this.#problem ?? (game.users.activeGM ? null : "noReferee");
  }

  get isOver(): boolean {
    return this.slot !== null && this.adapter.rules.isOver(this.slot.state as State);
  }

  /** Whether `restore` is open to this tab. */
  get isRestorable(): boolean {
    return this.#problem === "damaged" && canReferee();
  }

  /** Whether this tab is the one that writes for the table. */
  get isRefereedHere(): boolean {
    return Boolean(this.#referee?.isActive && this.slotOf(this.#referee.term));
  }

  get undoObstacle(): TableRefusal | null {
    return this.slot ? undoRefusal(this.adapter, this.slot, game.user) : this.obstacle;
  }

  seatName(seat: string): string {
    const { slot, adapter } = this;
    if (seat === TABLE_SEAT && slot && adapter.agreement) {
      const speaksForAll = (user: User.Stored): boolean => seatsOf(adapter, slot, user).includes(seat);
      return game.users.find(speaksForAll)?.name ?? say("BLACKHAND.table.group");
    }
    const holder = slot?.company.holders.find((each) => each.seat === seat);
    if (holder && !holder.user) return say("BLACKHAND.table.bot", { number: seat.replace(/\D+/, "") });
    return seatName(holder?.user ?? seat);
  }

  /** With no seat, the referee tries this user's own in turn. */
  play(move: Move, seat?: string): Promise<Answer> {
    return this.request({ type: "move", move, seat });
  }

  undo(revision = this.slot?.latest?.revision ?? 0): Promise<Answer> {
    return this.request({ type: "undo", revision });
  }

  /** Reads the latest commit first, because history is written after it. */
  recordOf(revision: number): HistoryRecord | undefined {
    const saved =
      this.slot?.records.find((each) => each.revision === revision) ?? this.history.read(revision);
    try {
      return saved && upgradeRecord(saved, this.adapter);
    } catch {
      return undefined;
    }
  }

  /** Rebuilds a damaged table from its history. */
  async restore(): Promise<Answer> {
    const { restoreTable } = await import("./storage/restore.ts");
    return restoreTable(this);
  }

  /** The slot of that term, if it is the one shown. */
  slotOf(term: string): Slot | null {
    return this.#picture?.term === term ? this.slot : null;
  }

  /** Takes in a change of the entry. */
  sync(): void {
    const before = this.#picture;
    this.#read();
    const after = this.#picture;
    if (after && after !== before) {
      this.outbox.acknowledge(after.slot);
      if (after.term !== before?.term) this.outbox.resend();
      if (
        before &&
        after.slot.revision > before.slot.revision &&
        after.slot.latest?.revision !== before.slot.latest?.revision
      ) {
        Hooks.callAll("blackHand.move", this.id, structuredClone(publicEvents(after.slot.events)));
      }
    }
    if (this.#problem) this.outbox.abandon(this.#problem);
    this.wakeBots();
    this.#changed();
  }

  wakeBots(): void {
    if (this.adapter.bots) this.#bots.wake();
  }

  dropCaches(): void {
    this.#cacheKey = {};
  }

  /** The entry was deleted. */
  close(): void {
    this.#problem = "unknownTable";
    this.outbox.abandon(this.#problem);
  }

  /** Makes this tab the referee, unless it is already. */
  claim(): Promise<void> {
    if (canReferee() && !this.#problem && !this.#referee?.isActive) this.#referee = new Referee(this);
    return this.catchUp();
  }

  /** On the referee's tab, resolves when Actors, cards and chat show the latest move. Elsewhere, at once. */
  async catchUp(): Promise<void> {
    await this.#referee?.catchUp();
  }

  receive(envelope: Envelope, sender: User.Stored): void {
    if (envelope.term === this.#referee?.term) this.#referee.receive(envelope, sender);
    // There is no heartbeat. A repeated request is the sign that the referee is gone or frozen.
    else if (envelope.retry === true && envelope.term === this.term) void this.claim();
  }

  refuse(message: RefusalMessage): void {
    broadcast(message);
    this.outbox.refuse(message);
  }

  request(action: Action): Promise<Answer> {
    const { slot } = this;
    const obstacle = this.obstacle ?? sizeRefusal(action);
    if (obstacle || !slot) return Promise.resolve({ ok: false, reason: reasonFor(obstacle ?? "damaged") });
    // The referee's own tab gets the same plain JSON that the socket would have brought it.
    return this.outbox.request(JSON.parse(JSON.stringify(action)) as Action, slot.revision);
  }

  /** Shows only the current referee's slot. While that is empty, the picture stays. */
  #read(): void {
    const terms = termsOf(this.entry);
    if (typeof terms === "string") return void (this.#problem = terms);
    const json = terms.slots[terms.referee] ?? "";
    if (!this.#problem && this.#picture && (!json || json === this.#picture.json)) return;

    const slot = json ? parseSlot(json, this.adapter) : highestSlot(terms.slots, this.adapter);
    if (typeof slot === "string") return void (this.#problem = slot);
    // What the rules have just made needs no trial.
    const isNextMove = slot.revision - 1 === this.slot?.revision;
    this.#problem = isNextMove || isPlayable(this.adapter, slot.state) ? null : "damaged";
    if (!this.#problem) this.#picture = { slot, json, term: json ? terms.referee : null };
  }
}
