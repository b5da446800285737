import { expect, test } from "vitest";
import { mafiaMania } from "../../../src/rules/index.ts";
import { frozen } from "../../support/chance.ts";
import examples from "./examples.json";

function toNineDigits(value) {
  if (Array.isArray(value)) return value.map(toNineDigits);
  return typeof value === "number" ? expect.closeTo(value, 9) : value;
}

test.each(examples)("$fn: $name", ({ fn, input, expect: expected }) => {
  const call = () => mafiaMania[fn](frozen(input));
  if (expected.throws) return expect(call).toThrow(fn);
  const close = Object.entries(expected).map(([key, value]) => [key, toNineDigits(value)]);
  expect(call()).toMatchObject(Object.fromEntries(close));
});

const players = (first) => [{ coins: 0, ...first }, { coins: 0 }];

test.each([
  ["bribeDue", undefined, /Expected Object/],
  ["bribeDue", { round: 0, player: { coins: 0 } }, /round/],
  ["bribeDue", { round: 5, player: { coins: 1.5 } }, /player\.coins/],
  ["bribeDue", { round: 5, player: { coins: 0, cards: { constructor: 1 } } }, /cards/],
  ["legalBuilds", { players: players({ cards: { tribute: 2 } }), active: 0 }, /only 1 of tribute/],
  ["legalBuilds", { players: players(), active: 2 }, /no seat 2/],
  ["expectedIncome", { players: players(), active: 0, diceCount: 2 }, /Dry Dock/],
  ["settleIncome", { players: players({ cards: { burglary: 1 } }), active: 0, dice: [5] }, /burglary/],
])("%s names the cause of bad input %#", (fn, input, message) => {
  expect(() => mafiaMania[fn](input)).toThrow(message);
});
