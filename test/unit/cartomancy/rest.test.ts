import { expect, test } from "vitest";
import { hero, OracleTable } from "../../support/oracle-table.ts";

const spent = { efforts: { value: 0, max: 5 }, confidence: { value: 0, max: 5 } };
const LIST = { temptations: true, vulnerabilities: [..."abcdefghij"] };
const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const wounded = (...suits) => ({
  behaviours: { ...hero("").behaviours, ...Object.fromEntries(suits.map((suit) => [suit, "wounded"])) },
});
const solo = (changes, settings) => new OracleTable(settings, [hero("ada", changes)]);
const rest = (table, ...kinds) => kinds.reduce((rested, kind) => rested.gm({ type: "rest", kind }), table);
const wounds = (table) => table.view().characters[0].wounds.length;

test("hours in bed are not saved up for the next wound", () => {
  const table = rest(solo(wounded("hearts")), "bedRest", "fortnight");
  table.gm({ type: "inflict", target: "ada", toll: { wounds: 1, suit: "clubs" } });
  expect([wounds(table), wounds(rest(table, "bedRest")), wounds(rest(table, "bedRest"))]).toEqual([1, 1, 0]);
});

test("a week off heals three wounds, and their chips come back", () => {
  const table = rest(solo({ ...spent, ...wounded("hearts", "diamonds", "clubs") }), "week");
  expect([wounds(table), table.character("ada").efforts.value]).toEqual([0, 5]);
  const worse = rest(solo(wounded("hearts", "diamonds", "clubs", "spades")), "week");
  expect(worse.character("ada").ledger).toMatchObject({
    boons: ["healing", "healing", "healing"],
    restHours: 24,
  });
});

test.each(["week", "fortnight"])("a %s off lifts Poisoned", (kind) => {
  const table = rest(solo({ conditions: [{ kind: "poisoned", rounds: 0, quality: "" }] }), kind);
  expect([table.character("ada").conditions, table.events[0].names]).toEqual([[], ["ada"]]);
});

test("neither a loan nor a temptation gives a chip of a colour that is shut", () => {
  const table = solo(
    { ...spent, ...wounded("hearts", "diamonds"), vulnerabilities: RANKS },
    { backfire: true, ...LIST },
  );
  expect(["efforts", "confidence"].map((chip) => table.refusal("table", { type: "lend", chip }))).toEqual([
    "chipsShut",
    "accepted",
  ]);
  table.gm({ type: "tempt", vulnerability: 2, threshold: 3 });
  expect(table.refusal("ada", { type: "respond", answer: "succumb", currency: "efforts" })).toBe("chipsShut");
});

test("a temptation waits for the last one's answer, and says who has not ranked", () => {
  const tempt = { type: "tempt", vulnerability: 9, threshold: 1 };
  expect(solo({}, LIST).refusal("table", tempt)).toBe("nobodyRanked");
  const table = new OracleTable(LIST, [hero("ada", { vulnerabilities: RANKS }), hero("bo")]).gm(tempt);
  expect(table.events).toEqual([{ type: "tempted", name: "j", names: ["ada"], unranked: ["bo"] }]);
  expect(table.refusal("table", { ...tempt, vulnerability: 8 })).toBe("temptedAlready");
});
