import { isDeepStrictEqual } from "node:util";
import { createPatch } from "rfc6902";
import { stateAt } from "../../src/table/storage/history.ts";
import { STORIES, story } from "../support/drivers.ts";
import { readRecords, readSlot } from "../support/stored.ts";

/** These say that the sender does not know what became of the request. */
const UNSURE = /\.(interrupted|refereeLeft|tooOld)$/;

/** A promise of the referee's that was broken. */
export class Violation extends Error {}

function demand(holds, what) {
  if (!holds) throw new Violation(what);
}

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'", "#x3D": "=" };
const textOf = (html) =>
  html.replaceAll(/<[^>]*>/g, "").replaceAll(/&([#\w]+);/g, (all, name) => ENTITIES[name] ?? all);

const valueAt = (holder, path) => path.split(".").reduce((inner, key) => inner?.[key], holder) ?? null;

/** What the clients of one table asked for and were told, to hold against what the world says happened. */
export class Ledger {
  requests = new Map();
  posts = new Set();
  edits = new Map();
  /** The request that made each revision. */
  played = [null];

  constructor(table, rules) {
    Object.assign(this, { table, rules });
  }

  /** Posts that have a key share one message. */
  notePosts(slotText) {
    for (const { id, key } of readSlot(slotText).posts) this.posts.add(key ?? id);
  }

  /** Someone has added to a count on a sheet. */
  noteEdit(uuid, path, added) {
    const key = JSON.stringify([uuid, undefined, path]);
    this.edits.set(key, (this.edits.get(key) ?? 0) + added);
  }

  /** Throws a `Violation` unless the tabs' snapshots keep every promise. */
  check(snapshots) {
    demand(snapshots.every(Boolean), "a tab is still loading");
    const [first, ...others] = snapshots.map((json) => JSON.parse(json));
    const [difference] = others.flatMap((other) => createPatch(first, other));
    demand(!difference, `the clients disagree: ${JSON.stringify(difference)?.slice(0, 200)}`);
    demand(first.slot, "the table has no referee");
    const slot = readSlot(first.slot);
    demand(first.shown === slot.revision, "the clients show an old revision");
    const played = this.#checkRequests(slot);
    const records = readRecords(first.history);
    this.#checkHistory(slot, records, played);
    this.#checkActors(
      first.actors,
      played.map((_, revision) => records.get(revision)),
    );
    const stories = JSON.stringify([slot.state, first.journals.map(textOf)])
      .replaceAll("\u2060", "")
      .match(STORIES);
    for (const text of stories ?? [])
      demand(text === story(parseInt(text.slice(1))), "story text is not whole");
    this.#checkCards(slot.state, first.stacks);
    demand(
      [...this.posts].every((id) => first.messages.some(([posted]) => posted === id)),
      "a chat message is missing",
    );
    this.played = played;
    this.isOver = this.rules.isOver(slot.state);
  }

  #checkRequests({ revision, requests }) {
    const start = revision - requests.length + 1;
    if (start > this.played.length) throw new Error("A round made more moves than a slot remembers");
    const played = [...this.played.slice(0, start), ...requests];
    demand(
      this.played.every((id, index) => played[index] === id),
      "an acknowledged move was lost",
    );
    demand(new Set(played).size === played.length, "a move acted twice");
    for (const [id, { reply }] of this.requests) {
      if (!reply || UNSURE.test(reply.reason)) continue;
      demand(!reply.reason?.endsWith(".failed"), "a move broke the rules' code");
      demand(
        played.includes(id) === reply.ok,
        reply.ok ? "an acknowledged move was lost" : "a refused move acted",
      );
    }
    return played;
  }

  #checkHistory({ revision, state }, records, played) {
    for (const [index, id] of played.entries()) {
      demand(records.has(index), "a move is missing from history");
      const [sent, stored] = [this.requests.get(id)?.move, records.get(index).played?.move];
      demand(!sent || !stored || sent.text === stored.text, "history holds another text than was sent");
    }
    const rebuilt = stateAt(revision, (each) => records.get(each));
    demand(isDeepStrictEqual(rebuilt, state), "history does not lead to the table's state");
  }

  /** Each field must go from value to value as history says. A count that was edited must end at the sum. */
  #checkActors(actors, records) {
    const values = new Map(this.edits);
    for (const { played, events } of records) {
      const undone = events[0]?.type === "undone" && records[events[0].revision].played;
      for (const { uuid, fields } of (undone || played)?.actors ?? []) {
        for (const { item, path, from, to } of fields) {
          const key = JSON.stringify([uuid, item, path]);
          const [before, after] = undone ? [to, from] : [from, to];
          const isEdited = this.edits.has(key);
          demand(
            isEdited || !values.has(key) || isDeepStrictEqual(values.get(key), before),
            "a move read a wrong sheet",
          );
          values.set(key, isEdited ? values.get(key) + after - before : after);
        }
      }
    }
    for (const [key, value] of values) {
      const [uuid, item, path] = JSON.parse(key);
      const holder = item ? actors[uuid]?.items.find(({ _id }) => _id === item) : actors[uuid];
      demand(!holder || isDeepStrictEqual(valueAt(holder, path), value), "a sheet is wrong");
    }
  }

  #checkCards(state, stacks) {
    const wanted = Object.entries(this.rules.isOver(state) ? {} : this.rules.stacks(state));
    const sorted = wanted.map(([name, cards]) => [name, cards.toSorted()]);
    demand(
      isDeepStrictEqual(stacks.toSorted(), sorted.toSorted()),
      "a card is missing, doubled or misplaced",
    );
  }
}
