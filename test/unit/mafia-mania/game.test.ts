import { describe, expect, test } from "vitest";
import { mafiaMania } from "../../../src/rules/index.ts";
import { EXOTIC_SET, ManiaTable } from "../../support/mania-table.ts";

const { game } = mafiaMania;
const typesOf = (events) => events.map(({ type }) => type);

test.each([
  [{ seats: ["a"] }, /2 to 5/],
  [{ seats: ["a", "a"] }, /twice/],
  [{ seats: ["a", "table"] }, /reserved/],
  [{ seats: ["a", "b"], safetyNet: "no" }, /safetyNet/],
  [{ seats: ["a", "b"], cards: [{}] }, /cards\.0/],
  [{ seats: ["a", "b"], cards: EXOTIC_SET.map((card) => ({ ...card, copies: 1 })) }, /2 copies of Bar/],
])("start refuses bad options %#", (options, message) => expect(() => game.start(options)).toThrow(message));

test("a turn is a roll, itemised income and one purchase", () => {
  const table = new ManiaTable();
  expect(table.view.players[1]).toMatchObject({ coins: 3, cards: { bar: 1, bootlegging: 1 }, landmarks: [] });
  table.give("ada", "pickpocketing", "pickpocketing");
  expect(table.roll(3).slice(1)).toEqual([
    { type: "paid", card: "pickpocketing", copies: 2, from: "bo", to: "ada", owed: 4, amount: 3 },
    { type: "paid", card: "bootlegging", copies: 1, from: null, to: "ada", owed: 1, amount: 1 },
  ]);
  expect(typesOf(table.play({ type: "build", card: "casino" }))).toEqual(["built", "began"]);
  expect(table.view).toMatchObject({
    active: "bo",
    stock: { casino: 2 },
    players: [{ coins: 4 }, { coins: 0 }],
  });
});

test("a refusal names its reason", () => {
  const table = new ManiaTable();
  for (const move of [null, {}, { type: "toString" }, { type: "roll", dice: 3 }]) {
    expect(table.refusal(move)).toBe("malformed");
  }
  expect(table.refusal({ type: "roll", dice: 2 })).toBe("needsTwoDice");
  expect(table.refusal({ type: "roll", dice: 1 }, "bo")).toBe("notYourTurn");
  expect(table.refusal({ type: "pass" })).toBe("notNow");
  expect(table.refusal({ type: "skip" })).toBe("tableOnly");
  table.roll(6);
  expect(table.refusal({ type: "pass", at: 0 })).toBe("stale");
  expect(table.refusal({ type: "build", card: "airport" })).toBe("tooDear");
  expect(table.refusal({ type: "build", card: "__proto__" })).toBe("unknownCard");
  expect(table.refusal({ type: "moveCoins", from: "bo", to: null, amount: 4 }, "table")).toBe(
    "notEnoughCoins",
  );
});

test("the Racetrack holds income back for one reroll, and a chosen target pays", () => {
  const table = new ManiaTable();
  table.give("ada", "racetrack", "burglary");
  expect(typesOf(table.roll(1))).toEqual(["rolled"]);
  table.play({ type: "reroll" }, "ada", [5]);
  expect(table.view).toMatchObject({ phase: "target", pendingCard: "burglary" });
  expect(table.refusal({ type: "target", target: "ada" })).toBe("notAnOpponent");
  table.play({ type: "target", target: "bo" });
  expect(table.view).toMatchObject({ phase: "build", players: [{ coins: 6 }, { coins: 0 }] });
});

test("a trade leaves out Specials and the last Bar", () => {
  const table = new ManiaTable();
  table.give("ada", "dry-dock", "hostile-takeover");
  table.give("bo", "casino", "tribute");
  table.roll(3, 4);
  const trade = { type: "swap", target: "bo", give: "bootlegging", take: "casino" };
  expect(game.legalMoves(table.state, "ada")).toMatchObject([trade, { type: "decline" }]);
  table.play(trade);
  expect(table.view.players.map(({ cards }) => [cards.casino, cards.bootlegging])).toEqual([
    [1, undefined],
    [undefined, 2],
  ]);
});

describe("an unpaid bribe", () => {
  const SIX_CARDS = ["casino", "casino", "casino", "nightclub", "nightclub", "nightclub"];
  const inDefault = (settings, ...cards) => {
    const table = new ManiaTable(settings);
    table.give("ada", "warehouse", "airport", ...cards);
    table.skipTo(5);
    return table;
  };
  const discardFive = (table) => SIX_CARDS.slice(1).forEach((card) => table.play({ type: "discard", card }));

  test("takes the cash, the cards that the player picks, and the tier 5 Landmark", () => {
    const table = inDefault({}, ...SIX_CARDS);
    expect(table.view).toMatchObject({ phase: "discard", cardsToDiscard: 5 });
    expect(table.refusal({ type: "discard", card: "bar" })).toBe("lastStarter");
    discardFive(table);
    expect(table.view).toMatchObject({ phase: "roll", stock: { nightclub: 3 } });
    expect(table.view.players[0]).toMatchObject({ coins: 0, landmarks: ["warehouse"] });
  });

  test("as printed leaves the cash, and the choice of Landmark", () => {
    const table = inDefault(
      { safetyNet: false, defaultTakesCoins: false, loseTopLandmark: false },
      ...SIX_CARDS,
    );
    discardFive(table);
    table.play({ type: "forfeit", card: "warehouse" });
    expect(table.view.players[0]).toMatchObject({ coins: 3, landmarks: ["airport"] });
  });

  test.each([
    [true, { coins: 5, cards: { bar: 1 }, landmarks: [] }],
    [false, { coins: 0, cards: {}, landmarks: ["warehouse"] }],
  ])("with too few cards and the safety net %s", (safetyNet, left) => {
    const { coins, cards, landmarks } = inDefault({ safetyNet }).view.players[0];
    expect({ coins, cards, landmarks }).toEqual(left);
  });

  test("is still served by a skipped player, with their cheapest cards", () => {
    const table = inDefault({}, ...SIX_CARDS, "crooked-cop");
    table.play({ type: "skip" }, "table");
    expect(table.view.players[0].cards).toEqual({ bar: 1, casino: 2, "crooked-cop": 1 });
  });
});

test("the fifth Landmark wins at once", () => {
  const table = new ManiaTable();
  table.give("ada", "warehouse", "armory", "racetrack", "airport");
  table.play({ type: "setDice", dice: [6] }, "table");
  expect(typesOf(table.play({ type: "build", card: "dry-dock" }))).toEqual(["built", "won"]);
  expect([game.isOver(table.state), game.awaited(table.state), table.view.winner]).toEqual([true, [], "ada"]);
  expect(table.view.fortunes.at(-1)).toEqual({ round: 1, worth: [74, 6] });
  expect(table.refusal({ type: "skip" }, "table")).toBe("over");
});

test("a long game's record of fortunes stops growing", () => {
  const table = new ManiaTable();
  table.skipTo(200);
  expect(table.view.fortunes.map(({ round }) => round)).toEqual(Array.from({ length: 25 }, (_, n) => 8 * n));
});

test("other people's sets: listed cards, an extra turn on doubles, and a card settled by hand", () => {
  const table = new ManiaTable({ cards: EXOTIC_SET });
  table.give("ada", "dry-dock", "warehouse", "armory", "constructor", "laundromat");
  table.give("bo", "favour");
  expect(table.roll(1, 1).at(-1)).toMatchObject({ card: "constructor", amount: (1 + 2) * 2 });
  expect(typesOf(table.play({ type: "pass" }))).toEqual(["passed", "extraTurn", "began"]);
  expect(table.roll(1, 2).at(-1)).toEqual({ type: "manual", seat: "bo", card: "favour" });
  // Its owner settles it, whoever rolled, and never with a Landmark.
  expect([game.awaited(table.state), game.legalMoves(table.state, "ada")]).toEqual([["bo"], []]);
  expect(table.refusal({ type: "moveCoins", from: null, to: "ada", amount: 9 }, "ada")).toBe("tableOnly");
  expect(table.refusal({ type: "moveCard", from: null, to: "bo", card: "airport" }, "bo")).toBe(
    "landmarkByHand",
  );
  table.play({ type: "moveCoins", from: "bo", to: "ada", amount: 1 }, "bo");
  table.play({ type: "resume" }, "bo");
  expect(table.refusal({ type: "moveCoins", from: "bo", to: "ada", amount: 1 })).toBe("tableOnly");
  table.play({ type: "pass" });
  expect(table.view).toMatchObject({ active: "bo", round: 1, turn: 3 });
});
