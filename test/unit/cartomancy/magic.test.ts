import { describe, expect, test } from "vitest";
import { OracleTable } from "../../support/oracle-table.ts";
import { ALL_POWERS, gifted, power } from "../../support/powers.ts";

const tableOf = (powers, changes = {}, settings = {}) =>
  new OracleTable({ ...ALL_POWERS, ...settings }, [gifted("ada", powers, changes)]);
const chips = (table) => ["efforts", "confidence"].map((chip) => table.character("ada")[chip].value);
const notes = (table) => table.events.flatMap(({ note }) => note ?? []);
const own = (table) => table.view("ada").characters[0].own;
const grant = (table, terms = {}) => table.gm({ type: "grant", ...terms });

describe("sorcery", () => {
  const wizard = (...more) => tableOf([power("efrit", "trueName")], ...more);
  const spell = (more) => ({ type: "cast", character: "ada", power: "efrit", words: 2, ...more });

  test("nothing is paid until the GM grants it, and the GM's count is the last", () => {
    const table = wizard({ level: 2 }).play("ada", spell({ efforts: 1 }));
    expect([chips(table), table.awaited]).toEqual([[3, 3], ["table"]]);
    expect(chips(grant(table, { extra: 2 }))).toEqual([2, 1]);
    table.play("ada", spell()).gm({ type: "refuse" });
    expect([chips(table), own(table).plea]).toEqual([[2, 1], null]);
  });

  test.each([
    ["tooManyWords", spell({ range: 1 }), {}, {}],
    ["tooFewChips", spell({ words: 12 }), { level: 6 }, {}],
    ["optionOff", spell(), {}, { sorcery: false }],
    ["unknownPower", spell({ power: "guts" }), {}, {}],
    ["needsIntensity", spell({ effect: "stun" }), {}, {}],
  ])("a spell is refused as %s", (refusal, move, changes, settings) => {
    expect(wizard(changes, settings).refusal("ada", move)).toBe(refusal);
  });

  test("the special suit is needed only where it stands for magic", () => {
    const mundane = { behaviours: { ...gifted("", []).behaviours, special: "forfeited" } };
    const under = (specialUse) =>
      wizard(mundane, { specialSuit: "Star", specialUse }).refusal("ada", spell());
    expect(["magic", "matrix"].map(under)).toEqual(["needsSpecialSuit", "accepted"]);
  });

  test("at a failure only a harmless spell works, and it takes a card", () => {
    const table = wizard({ level: 3 }, { trustQualities: true }).fate(1, "hearts", ["2S"]);
    expect(table.refusal("ada", spell({ harmful: true }))).toBe("harmNeedsSuccess");
    expect(table.play("ada", spell()).hand("ada")).toMatchObject({ cardsLeft: 2, highest: 2 });
    expect(table.refusal("ada", spell())).toBe("sourceUsed");
  });

  test("each foe is counted or the spell has an area, and intensity sets its harm", () => {
    const table = wizard({ level: 5 }, { trustQualities: true }).fight([{}, {}]).round(["2D"]);
    const both = spell({ text: "Burn", foes: ["f1", "f2"], intensity: 1 });
    expect(table.refusal("ada", both)).toBe("targetsUncounted");
    expect(table.play("ada", { ...both, area: 1 }).close().summary).toEqual([
      "power ada Foe A damage=2",
      "power ada Foe B damage=2",
      "advantage",
    ]);
  });

  test("a request lapses with its oracle", () => {
    const table = wizard({ level: 3 }).fate(1, "hearts", ["2D"]).play("ada", spell());
    expect(own(table.close()).plea).toBeNull();
  });
});

describe("summoning", () => {
  const summon = { type: "summon", character: "ada", power: "imp", quality: "charm", pentacle: true };
  const begin = (move = summon) =>
    grant(tableOf([power("imp", "entity", { magnitude: 1 })]).play("ada", move), { trump: "spades" });
  const bondOf = (table) => table.character("ada").powers.map(({ bond }) => bond);

  test.each([
    ["2S", 3],
    ["2C", 2],
    ["2H", 1],
  ])("the pentacle costs its hours, and a call of %s opens control at %i", (card, bid) => {
    const table = begin();
    expect([chips(table), table.oracle.bid, table.oracle.rite.stage]).toEqual([[2, 0], 1, "call"]);
    expect(table.gm({ type: "draw" }, card).close().oracle).toMatchObject({
      bid,
      rite: { stage: "control" },
    });
  });

  test.each([
    [["3S"], "bound"],
    [["3C"], "kept"],
    [["3H"], "loose"],
  ])("control on %s leaves it %s", (cards, bond) => {
    const table = begin().gm({ type: "draw" }, "2H").close();
    expect(bondOf(table.gm({ type: "draw" }, ...cards).close())).toEqual([bond]);
  });

  test("a fumble brings something else, which its name cannot banish", () => {
    const table = begin().gm({ type: "draw" }, "2H").claim("ada", "risk", "3H").close();
    expect([notes(table), table.oracle.bid]).toEqual([["entityComes.fumble"], 0]);
    table.gm({ type: "draw" }).close();
    expect(table.refusal("ada", { ...summon, type: "banish" })).toBe("notItsName");
  });

  test("with no pentacle, all but a friend attack", () => {
    const bare = (card) =>
      begin({ ...summon, pentacle: false })
        .gm({ type: "draw" }, card)
        .close();
    expect([notes(bare("2C")), bare("2C").oracle]).toEqual([
      ["entityComes.success", "entityAttacks"],
      undefined,
    ]);
    expect(bare("2S").oracle.bid).toBe(3);
  });

  test("a success banishes", () => {
    const table = tableOf([power("imp", "entity", { magnitude: 1, bond: "loose" })]);
    grant(table.play("ada", { ...summon, type: "banish" }), { trump: "spades" });
    expect(bondOf(table.gm({ type: "draw" }, "2C").close())).toEqual([""]);
  });

  test("each dusk wants a chip for each, and the mightiest leaves when they fall short", () => {
    const kept = [3, -1].map((magnitude) => power(`of${magnitude}`, "entity", { magnitude, bond: "kept" }));
    const table = tableOf(kept, { efforts: { value: 1, max: 3 }, confidence: { value: 0, max: 3 } });
    expect([bondOf(table.gm({ type: "newDay" })), table.awaited]).toEqual([["kept", ""], ["ada"]]);
    expect(chips(table.play("ada", { type: "upkeep", chip: "efforts" }))).toEqual([0, 0]);
    expect(bondOf(table)).toEqual(["kept", ""]);
    expect(bondOf(table.gm({ type: "newDay" }))).toEqual(["", ""]);
  });

  test("when the object breaks, whoever pays least is named", () => {
    const party = [gifted("ada", [power("imp", "entity", { bond: "bound" })]), gifted("bo", [])];
    const table = new OracleTable(ALL_POWERS, party).gm({ type: "shatter" });
    table.play("ada", { type: "pay" }).play("ada", { type: "pay" }).play("bo", { type: "pay" });
    table.gm({ type: "endCall" });
    expect(table.events.filter(({ note }) => note)).toMatchObject([{ note: "weakestWard", name: "bo" }]);
  });
});

describe("psionics", () => {
  const psionic = (uses, ...more) => tableOf([power("esp", "thread", { uses })], ...more);
  const picks = (...steps) => ({
    type: "attune",
    character: "ada",
    picks: steps.map((step) => ({ power: "esp", step })),
  });
  const focus = (table, step = 0, extra = 0) => grant(table.play("ada", { type: "focus", step }), { extra });
  const usesOf = (table) => table.character("ada").powers[0].uses;

  test("each level's picks stand on their own lower steps, and add up", () => {
    const table = psionic([], { level: 2 }).play("ada", picks(0));
    expect([picks(1, 1), picks(0)].map((move) => table.refusal("ada", move))).toEqual([
      "lowerStepFirst",
      "wrongPickCount",
    ]);
    expect(usesOf(table.play("ada", picks(0, 1)))).toEqual([2, 1, 0, 0, 0]);
    expect(table.refusal("ada", picks(0))).toBe("nothingOwed");
  });

  test("by the book's letter they are chosen afresh", () => {
    const table = psionic([1], { level: 2, pickedLevel: 1 }, { picksAccumulate: false });
    expect(usesOf(table.play("ada", picks(0, 1)))).toEqual([1, 1, 0, 0, 0]);
  });

  test.each(["recover", "newNight"])("extra uses cost 1 and then 2, until %s", (type) => {
    const table = psionic([1]);
    expect([0, 0, 0].map(() => chips(focus(table))[1])).toEqual([3, 2, 0]);
    expect(own(table.gm({ type })).lines).toMatchObject([{ left: 1, price: 0 }]);
  });

  test("a rage spends what is left at an Effort and then a wound, and ends with the last use", () => {
    const table = psionic([1, 1], { efforts: { value: 1, max: 3 }, confidence: { value: 0, max: 3 } });
    expect(notes(focus(table, 0, 1))).toEqual(["rages"]);
    expect(table.refusal("ada", { type: "focus", step: 0 })).toBe("raging");
    expect(chips(table.gm({ type: "rage", step: 0 }))).toEqual([0, 0]);
    expect(notes(table.gm({ type: "rage", step: 1 }))).toEqual(["rageEnds"]);
    expect(table.character("ada").ledger.harm.wounds).toBe(1);
  });

  test("any Confidence that is owed and short begins one", () => {
    const blow = (confidenceDamage) =>
      psionic([1]).gm({ type: "inflict", target: "ada", toll: { confidenceDamage } });
    expect([3, 4].map((count) => blow(count).view().characters[0].raging)).toEqual([false, true]);
  });

  test("in an oracle nothing is asked without a success and a card", () => {
    expect(psionic([1]).fate(1, "hearts", ["2S"]).refusal("ada", { type: "focus" })).toBe("needsSuccess");
    const spent = psionic([1]).fate(1, "hearts", ["2D"]).claim("ada", "risk", "3D");
    expect(spent.refusal("ada", { type: "focus" })).toBe("noCardForEffect");
  });
});

test("in a fight, harm is paid for only where it has a foe to strike", () => {
  const table = tableOf([
    power("efrit", "trueName"),
    power("blade", "implant", { damage: 2, trigger: 9 }),
  ]).fight([{}]);
  const spell = { type: "cast", character: "ada", power: "efrit", words: 2, harmful: true };
  expect([table.refusal("ada", spell), table.refusal("ada", { type: "force" })]).toEqual([
    "betweenRounds",
    "betweenRounds",
  ]);
  table.round(["2H"]);
  expect([table.refusal("ada", spell), chips(table)]).toEqual(["needsTarget", [3, 3]]);
  expect(table.refusal("ada", { ...spell, foes: ["f1"] })).toBe("accepted");
});

test("an entity that is not here cannot be banished", () => {
  const banish = { type: "banish", character: "ada", power: "imp", quality: "charm" };
  expect(
    ["", "loose"].map((bond) => tableOf([power("imp", "entity", { bond })]).refusal("ada", banish)),
  ).toEqual(["entityAbsent", "accepted"]);
});
