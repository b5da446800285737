import type { Source } from "../../common/documents.ts";
import { escapeHTML, expandObject, mergeInto, type Data } from "../../common/objects.ts";
import { CONST } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { setup } from "../core/setup.ts";
import { allowOnly } from "../core/strict.ts";
import { showError } from "../interface/notifications.ts";
import type { Card } from "./card.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import { Collection } from "./collection.ts";
import { BEFORE_CREATE, BEFORE_DELETE, childrenOf, world } from "./world.ts";

interface MoveOptions {
  action?: string;
  how?: number;
  updateData?: Data;
  chatNotification?: boolean;
}

const SORT_STEP = 100_000;
const COMMON_OPTIONS = ["updateData", "chatNotification"];

function choose(stack: Cards, count: number, how: number = CONST.CARD_DRAW_MODES.TOP): Card[] {
  const available = stack.availableCards.sort((a, b) => a.sort - b.sort);
  if (available.length < count) throw new Error(`There are not ${count} available cards in ${stack.name}.`);
  if (how === CONST.CARD_DRAW_MODES.TOP) return available.slice(0, count);
  if (how === CONST.CARD_DRAW_MODES.BOTTOM) return available.reverse().slice(0, count);
  return Array.from({ length: count }).flatMap(() =>
    available.splice(Math.floor(Math.random() * available.length), 1),
  );
}

/** The copy keeps the card's id, so two decks that share ids collide in one hand. */
function copyFor(destination: Cards, card: Card, position: number, updateData: Data = {}): Source {
  const last = Math.max(0, ...destination.cards.map(({ sort }) => sort));
  const origin = card.isHome ? card.parent.id : (card._source.origin ?? card.parent.id);
  const copy = {
    ...card.toObject(),
    origin,
    drawn: destination.type !== "deck",
    sort: last + (position + 1) * SORT_STEP,
  };
  return mergeInto(copy, expandObject(updateData));
}

/** A card leaving its home deck stays there, marked as drawn. Any other copy is deleted. */
function departure(cards: Card[]): { fromUpdate: Data[]; fromDelete: string[] } {
  return {
    fromUpdate: cards.filter(({ isHome }) => isHome).map(({ id }) => ({ _id: id, drawn: true })),
    fromDelete: cards.filter(({ isHome }) => !isHome).map(({ id }) => id),
  };
}

function announce({ chatNotification = true }: MoveOptions, text: string): void {
  if (chatNotification) void ChatMessage.create({ content: `<p>${escapeHTML(text)}</p>` });
}

/** A move is several writes sent side by side. One can fail while the others land. */
export class Cards extends ClientDocument {
  static override readonly documentName = "Cards";

  declare type: "deck" | "hand" | "pile";
  declare img: string | null;

  get cards(): Collection<Card> {
    return new Collection(childrenOf<Card>(this, "Card"));
  }

  get availableCards(): Card[] {
    return this.cards.filter(({ drawn }) => this.type !== "deck" || !drawn);
  }

  get drawnCards(): Card[] {
    return this.cards.filter(({ drawn }) => drawn);
  }

  async pass(to: Cards, ids: string[], options: MoveOptions = {}): Promise<ClientDocument[]> {
    allowOnly("Cards#pass", options, [...COMMON_OPTIONS, "action"]);
    const { action = "pass", updateData } = options;
    if (!["pass", "play", "draw", "discard"].includes(action))
      throw new Error(`"${action}" is not a pass action.`);
    const cards = ids.flatMap((id) => this.cards.get(id, { strict: true }) ?? []);
    const away = cards.find((card) => card.isHome && card.drawn);
    if (away) throw new Error(`Card "${away.id}" has already been drawn from ${this.name}.`);

    const goesHome = (card: Card): boolean => card.origin === to && to.cards.has(card.id);
    const toCreate = cards
      .filter((card) => !goesHome(card))
      .map((card, index) => copyFor(to, card, index, updateData));
    const toUpdate = cards.filter(goesHome).map(({ id }) => ({ _id: id, drawn: false }));
    const { fromUpdate, fromDelete } = departure(cards);
    if (!Hooks.call("passCards", this, to, { action, toCreate, toUpdate, fromUpdate, fromDelete })) return [];

    const fails = setup.hostile.emptyPilePassFails && to.type === "pile" && to.cards.size === 0;
    if (fails) showError("Validation failed: a card passed to an empty pile has no valid sort.");
    const [created] = await Promise.all([
      to.createEmbeddedDocuments("Card", fails ? [] : toCreate, { keepId: true }),
      to.updateEmbeddedDocuments("Card", toUpdate),
      this.updateEmbeddedDocuments("Card", fromUpdate),
      this.deleteEmbeddedDocuments("Card", fromDelete),
    ]);
    announce(options, `Passed ${cards.length} from ${this.name} to ${to.name}.`);
    return created;
  }

  /** Called on the stack that receives the cards. */
  async draw(from: Cards, count = 1, { how, ...options }: MoveOptions = {}): Promise<ClientDocument[]> {
    if (from === this) throw new Error("A stack cannot draw from itself.");
    const ids = choose(from, count, how).map(({ id }) => id);
    return from.pass(this, ids, { ...options, action: "draw" });
  }

  async deal(to: Cards[], count = 1, options: MoveOptions = {}): Promise<this> {
    allowOnly("Cards#deal", options, [...COMMON_OPTIONS, "action", "how"]);
    const { action = "deal", how, updateData } = options;
    const cards = choose(this, count * to.length, how);
    const toCreate = to.map((stack, seat) =>
      cards
        .filter((_, index) => index % to.length === seat)
        .map((card, index) => copyFor(stack, card, index, updateData)),
    );
    const { fromUpdate, fromDelete } = departure(cards);
    if (!Hooks.call("dealCards", this, to, { action, toCreate, fromUpdate, fromDelete })) return this;

    await Promise.all([
      ...to.map((stack, seat) =>
        stack.createEmbeddedDocuments("Card", toCreate[seat] ?? [], { keepId: true }),
      ),
      this.updateEmbeddedDocuments("Card", fromUpdate),
      this.deleteEmbeddedDocuments("Card", fromDelete),
    ]);
    announce(options, `Dealt ${count} from ${this.name} to ${to.map(({ name }) => name).join(", ")}.`);
    return this;
  }

  /** A deck gathers its cards. A hand or a pile sends its own home. */
  async recall(options: MoveOptions = {}): Promise<this> {
    allowOnly("Cards#recall", options, COMMON_OPTIONS);
    await (this.type === "deck" ? this.#gather(options) : this.#sendHome(options));
    return this;
  }

  async #gather(options: MoveOptions): Promise<void> {
    const others = [...world.Cards.values()].filter((stack) => stack !== this);
    const lentTo = (stack: Cards): string[] =>
      stack.cards.filter(({ origin }) => origin === this).map(({ id }) => id);
    await Promise.all([
      ...others.map((stack) => stack.deleteEmbeddedDocuments("Card", lentTo(stack))),
      this.updateEmbeddedDocuments(
        "Card",
        this.cards.map(({ id }) => ({ ...options.updateData, _id: id, drawn: false })),
      ),
    ]);
    announce(options, `Recalled all cards to ${this.name}.`);
  }

  async #sendHome(options: MoveOptions): Promise<void> {
    const returned = this.cards.contents;
    const toUpdate: Record<string, Data[]> = {};
    for (const { id, origin } of returned) {
      if (origin?.cards.has(id))
        (toUpdate[origin.id] ??= []).push({ ...options.updateData, _id: id, drawn: false });
    }
    const fromDelete = returned.map(({ id }) => id);
    if (!Hooks.call("returnCards", this, returned, { toUpdate, fromDelete })) return;

    await Promise.all([
      ...Object.entries(toUpdate).map(([id, updates]) =>
        world.Cards.get(id)?.updateEmbeddedDocuments("Card", updates),
      ),
      this.deleteEmbeddedDocuments("Card", fromDelete),
    ]);
    announce(options, `Returned all cards in ${this.name} to their decks.`);
  }

  override [BEFORE_CREATE](): void {
    for (const card of this.cards) card.updateSource({ drawn: false });
  }

  /** Foundry recalls a stack before deleting it, chat notice and all. */
  override async [BEFORE_DELETE](): Promise<void> {
    await this.recall();
  }
}
