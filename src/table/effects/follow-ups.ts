import { messageOf, notify } from "../../foundry/text.ts";
import { Chore } from "../chore.ts";
import { isHeldBack } from "./holds.ts";
import { createPost, type Post } from "./posts.ts";
import type { Slot } from "../storage/slot.ts";
import { Stacks } from "./stacks.ts";
import type { Table } from "../table.ts";

export function reportFailure(error: unknown): void {
  notify("error", "BLACKHAND.table.writeFailed", { cause: messageOf(error) });
}

/** Cards, chat and history: carried out after a commit, with no move waiting for them. */
export class FollowUps {
  readonly #table: Table;
  /** The referee's latest commit, or `null` once it is no longer the referee. */
  readonly #slot: () => Slot | null;
  readonly #chores: Chore[];
  /** Remembered, so that clearing the chat log does not make a message due again. */
  readonly #postedIds = new Set<string>();

  constructor(table: Table, slot: () => Slot | null) {
    this.#table = table;
    this.#slot = slot;
    const stacks = new Stacks(table);
    const jobs = [
      () => stacks.match(() => this.#wantedStacks()),
      () => this.#post(),
      () => this.#record(),
      () => this.#mirror(),
    ];
    this.#chores = jobs.map((job) => new Chore(job, reportFailure));
  }

  /** Resolves to whether all of it was done. A post may be held back for a reveal. */
  async run(): Promise<boolean> {
    const results = await Promise.all(this.#chores.map((chore) => chore.run()));
    return results.every(Boolean) && !this.#slot()?.posts.some((post) => this.#isDue(post));
  }

  /** What the next commit has to carry forward. */
  due(slot: Slot): Pick<Slot, "posts" | "records"> {
    return {
      posts: slot.posts.filter((post) => this.#isDue(post)),
      records: slot.records.filter(({ revision }) => !this.#table.history.has(revision)),
    };
  }

  #isDue({ id }: Post): boolean {
    if (game.messages.has(id)) this.#postedIds.add(id);
    return !this.#postedIds.has(id);
  }

  #wantedStacks(): Record<string, string[]> | null {
    const slot = this.#slot();
    const { rules } = this.#table.adapter;
    return slot && (rules.isOver(slot.state) ? {} : rules.stacks(slot.state));
  }

  async #post(): Promise<void> {
    for (const post of this.#slot()?.posts ?? []) {
      if (await isHeldBack(this.#table, post.revision ?? 0)) return;
      if (!this.#slot() || !this.#isDue(post)) continue;
      await createPost(this.#table, post);
      this.#postedIds.add(post.id);
    }
  }

  async #mirror(): Promise<void> {
    const slot = this.#slot();
    if (slot) await this.#table.adapter.mirror?.(this.#table, slot.state);
  }

  async #record(): Promise<void> {
    for (const record of this.#slot()?.records ?? []) {
      if (this.#slot() && !this.#table.history.has(record.revision)) await this.#table.history.write(record);
    }
  }
}
