import { ASSUMED, issue, types, type Check } from "./check.ts";

const CARDS = types("client/documents/cards");

export const cardChecks: Check[] = [
  {
    name: "a card leaving its deck stays there as drawn, and its copy keeps the id",
    source: CARDS,
    async run({ stacks }) {
      const [deck, hand] = await stacks("Ace", "Two");
      const [copy] = await hand.draw(deck, 1, { chatNotification: false });
      return [deck.cards.size, deck.availableCards.length, deck.cards.get(copy.id).drawn, copy._source.name];
    },
    expected: [2, 1, true, "Ace"],
  },
  {
    name: "origin is a document, and its id is in the source",
    source: issue(7464),
    async run({ stacks }) {
      const [deck, hand] = await stacks("Ace");
      const [copy] = await hand.draw(deck, 1, { chatNotification: false });
      return [copy.origin === deck, copy._source.origin === deck.id];
    },
    expected: [true, true],
  },
  {
    name: "leaving a hand deletes the copy, and going home clears drawn and creates nothing",
    source: CARDS,
    async run({ stacks }) {
      const quiet = { chatNotification: false };
      const [deck, hand, pile] = await stacks("Ace");
      const [{ id }] = await hand.draw(deck, 1, quiet);
      await hand.pass(pile, [id], quiet);
      const between = [hand.cards.size, pile.cards.size, deck.availableCards.length];
      return [
        between,
        (await pile.pass(deck, [id], quiet)).length,
        pile.cards.size,
        deck.availableCards.length,
      ];
    },
    expected: [[0, 1, 0], 0, 0, 1],
  },
  {
    name: "a face-down card's name is masked until it is given a face",
    source: issue(9407),
    async run({ stacks }) {
      const [deck, hand] = await stacks("Ace", "Two");
      const [down] = await hand.draw(deck, 1, { chatNotification: false });
      const [up] = await hand.draw(deck, 1, { chatNotification: false, updateData: { face: 0 } });
      return [down.face, down.name.includes("Ace"), up.name, up.img.endsWith("art.svg")];
    },
    expected: [null, false, "Two", true],
  },
  {
    name: "deal goes round in turn, and recall gathers",
    source: CARDS,
    async run({ stacks }) {
      const [deck, hand, pile] = await stacks("1", "2", "3", "4", "5");
      await deck.deal([hand, pile], 2, { chatNotification: false });
      const dealt = [hand, pile].map(({ cards }) => cards.map(({ _source }) => _source.name).join(""));
      await hand.recall({ chatNotification: false });
      const afterHand = deck.availableCards.length;
      await deck.recall({ chatNotification: false });
      return [dealt, afterHand, deck.availableCards.length, pile.cards.size];
    },
    expected: [["13", "24"], 3, 5, 0],
  },
  {
    name: "a move posts to chat unless told not to",
    source: CARDS,
    async run({ stacks }) {
      const [deck, hand] = await stacks("Ace", "Two");
      let notices = 0;
      const hook = Hooks.on("preCreateChatMessage", () => ++notices && false);
      await hand.draw(deck, 1, { chatNotification: false });
      await hand.draw(deck);
      await JournalEntry.create({ name: "One more round trip" });
      Hooks.off("preCreateChatMessage", hook);
      return notices;
    },
    expected: 1,
  },
  {
    name: "passCards, dealCards and returnCards cancel on false",
    source: types("client/hooks"),
    async run({ stacks }) {
      const [deck, hand] = await stacks("Ace", "Two");
      await hand.draw(deck, 1, { chatNotification: false });
      for (const hook of ["passCards", "dealCards", "returnCards"]) Hooks.once(hook, () => false);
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
    async run({ stacks, fails }) {
      const [deck, hand, pile] = await stacks("Ace");
      const [{ id }] = await hand.draw(deck, 1, { chatNotification: false });
      return [await fails(() => hand.draw(deck)), await fails(() => deck.pass(pile, [id]))];
    },
    expected: [true, true],
  },
  {
    name: "card ids are regenerated unless kept, and kept ones collide in a hand",
    source: CARDS,
    async run({ stacks, fails }) {
      const [deck, hand] = await stacks("Ace");
      const [{ id }] = deck.cards.contents;
      const fresh = await Cards.create(deck.toObject());
      const twin = await Cards.create(deck.toObject(), { keepEmbeddedIds: true });
      await hand.draw(deck, 1, { chatNotification: false });
      return [fresh.cards.has(id), twin.cards.has(id), await fails(() => hand.draw(twin))];
    },
    expected: [false, true, true],
  },
  {
    name: "deleting a stack recalls it first, and says so in chat",
    source: issue(10319),
    async run({ stacks }) {
      const [deck, hand] = await stacks("Ace");
      await hand.draw(deck, 1, { chatNotification: false });
      const notice = new Promise((resolve) => Hooks.once("createChatMessage", () => resolve(true)));
      await hand.delete();
      return [deck.availableCards.length, await notice];
    },
    expected: [1, true],
  },
];
