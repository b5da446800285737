import { expect, test } from "vitest";
import { hero, OracleTable } from "../../support/oracle-table.ts";

const open = { type: "open", trump: "hearts", bid: 0 };
const ready = hero("cy", { seats: [], ready: true });
const namesIn = (table) => table.oracle.hands.map(({ name }) => name);

test("a split party's closed oracles stay in view, and the next oracle is told from both", () => {
  const table = new OracleTable()
    .fate(0, "hearts", [], { characters: ["ada"] })
    .fate(0, "clubs", [], { characters: ["bo"] });
  const closed = () => table.view().closedApart.map(({ id }) => id);
  table.gm({ type: "close", oracle: 2 });
  expect([closed(), table.view().latestOracle]).toEqual([[2], 2]);
  table.gm({ type: "close", oracle: 1 });
  expect([closed(), table.view().latestOracle]).toEqual([[2, 1], 2]);
  table.gm(open);
  expect(closed()).toEqual([]);
});

test("a hero who is taken before the Fate enters the party's oracle, and no other", () => {
  const taken = (more) =>
    new OracleTable({}, [hero("ada"), hero("bo"), ready])
      .gm({ ...open, ...more })
      .play("cy", { type: "adopt" });
  expect([{}, { draw: true }, { characters: ["ada"] }].map((more) => namesIn(taken(more)))).toEqual([
    ["ada", "bo", "cy"],
    ["ada", "bo"],
    ["ada"],
  ]);
  expect(namesIn(new OracleTable({}, []).gm(open).play("di", { type: "join", text: "Di" }))).toEqual(["Di"]);
});

test("a panic needs somebody", () => {
  expect(new OracleTable().refusal("table", { ...open, panic: { cost: "horror" }, characters: [] })).toBe(
    "nobodyNamed",
  );
});

test("a ready hero can be given back between oracles, and taken by another player", () => {
  const table = new OracleTable({}, [hero("ada"), ready]).play("cy", { type: "adopt" }).gm(open);
  expect(table.refusal("cy", { type: "giveBack" })).toBe("characterBusy");
  table.close().play("cy", { type: "giveBack" }).play("di", { type: "adopt" });
  expect(table.character("cy").seats).toEqual(["di"]);
  expect(table.refusal("ada", { type: "giveBack", character: "ada", at: "step.0" })).toBe("notReadyHero");
});

test("heroes and foes cannot share an id, nor go without", () => {
  const table = new OracleTable();
  expect(
    table.refusal("table", { type: "fight", foes: [{ id: "ada", name: "Twin", valor: 1, efforts: 1 }] }),
  ).toBe("malformed");
  table.fight([{}]);
  expect(
    ["", "f1", "cy"].map((id) => table.refusal("cy", { type: "join", at: "join", text: "Cy", id })),
  ).toEqual(["malformed", "malformed", "accepted"]);
});
