import { deleteQuietly } from "../../table/effects/stack-guard.ts";
import { ASSUMED, fails, issue, read, types, write, type Check } from "../check.ts";
import { ART, type Kit } from "../kit.ts";

const CARDS = types("client/documents/cards");
const QUIET = { chatNotification: false };

async function drawOne(to: Cards.Stored, from: Cards.Stored, options: object = {}): Promise<Card.Stored> {
  const [card] = await to.draw(from, 1, { ...QUIET, ...options });
  return card as Card.Stored;
}

async function noticesOf(kit: Kit, move: () => Promise<unknown>): Promise<number> {
  const before = kit.notices.length;
  await move();
  // Foundry does not wait for its notice.
  await kit.journal();
  return kit.notices.length - before;
}

export const cardChecks: Check[] = [
  {
    name: "a card leaving its deck stays there as drawn, and its copy keeps the id",
    source: CARDS,
    async run(kit) {
      const { deck, hand } = await kit.stacks("Ace", "Two");
      const copy = await drawOne(hand, deck);
      return [deck.cards.size, deck.availableCards.length, deck.cards.get(copy.id)?.drawn, copy._source.name];
    },
    expected: [2, 1, true, "Ace"],
  },
  {
    name: "origin is a document, and its id is in the source",
    source: issue(7464),
    async run(kit) {
      const { deck, hand } = await kit.stacks("Ace");
      const copy = await drawOne(hand, deck);
      return [read(copy, "origin") === deck, copy._source.origin === deck.id];
    },
    expected: [true, true],
  },
  {
    name: "leaving a hand deletes the copy, and going home clears drawn and creates nothing",
    source: CARDS,
    async run(kit) {
      const { deck, hand, pile } = await kit.stacks("Ace");
      const { id } = await drawOne(hand, deck);
      await hand.pass(pile, [id], QUIET);
      const between = [hand.cards.size, pile.cards.size, deck.availableCards.length];
      const created = await pile.pass(deck, [id], QUIET);
      return [between, created.length, pile.cards.size, deck.availableCards.length];
    },
    expected: [[0, 1, 0], 0, 0, 1],
  },
  {
    name: "a face-down card's name is masked until it is given a face",
    source: issue(9407),
    async run(kit) {
      const { deck, hand } = await kit.stacks("Ace", "Two");
      const down = await drawOne(hand, deck);
      const up = await drawOne(hand, deck, { updateData: { face: 0 } });
      return [down.face, down.name.includes("Ace"), up.name, up.img === ART];
    },
    expected: [null, false, "Two", true],
  },
  {
    name: "deal goes round in turn, and recall gathers",
    source: CARDS,
    async run(kit) {
      const { deck, hand, pile } = await kit.stacks("1", "2", "3", "4", "5");
      await deck.deal([hand, pile], 2, QUIET);
      const dealt = [hand, pile].map(({ cards }) => cards.map(({ _source }) => _source.name).join(""));
      await hand.recall(QUIET);
      const afterHand = deck.availableCards.length;
      await deck.recall(QUIET);
      return [dealt, afterHand, deck.availableCards.length, pile.cards.size];
    },
    expected: [["13", "24"], 3, 5, 0],
  },
  {
    name: "a move posts to chat unless told not to",
    source: CARDS,
    async run(kit) {
      const { deck, hand } = await kit.stacks("Ace", "Two");
      return [await noticesOf(kit, () => drawOne(hand, deck)), await noticesOf(kit, () => hand.draw(deck))];
    },
    expected: [0, 1],
  },
  {
    name: "passCards, dealCards and returnCards cancel on false",
    source: types("client/hooks"),
    async run(kit) {
      const { deck, hand } = await kit.stacks("Ace", "Two");
      await drawOne(hand, deck);
      for (const hook of ["passCards", "dealCards", "returnCards"]) kit.on(hook, () => false);
      await hand.draw(deck);
      await deck.deal([hand]);
      await hand.recall();
      return [hand.cards.size, deck.availableCards.length];
    },
    expected: [1, 1],
  },
  {
    name: "drawing too many cards, or passing a drawn one, throws",
    source: ASSUMED,
    async run(kit) {
      const { deck, hand, pile } = await kit.stacks("Ace");
      const { id } = await drawOne(hand, deck);
      return [await fails(() => hand.draw(deck)), await fails(() => deck.pass(pile, [id]))];
    },
    expected: [true, true],
  },
  {
    name: "card ids are regenerated unless kept, and kept ones collide in a hand",
    source: CARDS,
    async run(kit) {
      const { deck, hand } = await kit.stacks("Ace");
      const fresh = await kit.make<Cards.Stored>(Cards, deck.toObject());
      const twin = await kit.make<Cards.Stored>(Cards, deck.toObject(), { keepEmbeddedIds: true });
      const { id } = await drawOne(hand, deck);
      return [fresh.cards.has(id), twin.cards.has(id), await fails(() => hand.draw(twin))];
    },
    expected: [false, true, true],
  },
  {
    name: "deleting a stack recalls it first, and says so in chat",
    source: issue(10319),
    async run(kit) {
      const { deck, hand } = await kit.stacks("Ace");
      await drawOne(hand, deck);
      return [await noticesOf(kit, () => hand.delete()), deck.availableCards.length];
    },
    expected: [1, 1],
  },
  {
    name: "a deleted stack's notice names it and can be vetoed before the deletion resolves",
    source: types("client/hooks"),
    async run(kit) {
      const { deck, hand } = await kit.stacks("Ace");
      await drawOne(hand, deck);
      // Under its usual name the kit would veto the notice first.
      const name = "Black Hand self-test hand";
      await write(hand, { name });
      const heard: string[] = [];
      const hear = (when: string): void =>
        kit.listen("preCreateChatMessage", ({ content }: { content: string }) => {
          if (content.includes(name)) heard.push(when);
          return when === "before the veto" || !content.includes(name);
        });
      hear("before the veto");
      const deleting = deleteQuietly(hand);
      hear("after the veto");
      await deleting;
      await kit.journal();
      return [heard, game.cards.has(hand.id)];
    },
    expected: [["before the veto"], false],
  },
];
