import { expect, test } from "vitest";
import { gear, hero, OracleTable } from "../../support/oracle-table.ts";

// The rulebook's worked examples, replayed with stacked cards.

const skilled = (id, name, more = {}) =>
  hero(id, {
    marker: "spades",
    qualities: [{ id: name, name, colour: "red", suit: null, specialisations: [] }],
    ...more,
  });
const callOn = (table, seat, card, more = {}) =>
  table.claim(seat, "quality", null, more).gm({ type: "nod" }, card);

test("the frozen lake: a success, nobody on the trump, and an Effort lost to the water", () => {
  const table = new OracleTable({}, [skilled("phil", "Strong"), skilled("ann", "Calm")]).fate(2, "diamonds", [
    "7C",
    "9H",
  ]);
  expect(table.oracle.fate).toBe("success");
  expect(table.refusal("phil", { type: "claim", source: "behaviour", use: "improve" })).toBe(
    "markerElsewhere",
  );
  table.close().gm({ type: "inflict", target: "phil", toll: { efforts: 1 } });
  expect(["phil", "ann"].map((id) => table.character(id).efforts.value)).toEqual([1, 2]);
});

test("Kesha climbs to a success, and spends the bonus card to flee unharmed", () => {
  const table = new OracleTable({}, [skilled("kesha", "Fast-thinking")]).fight([
    { name: "Panther", valor: 2 },
  ]);
  expect(table.counsel.bid).toBe(2);
  callOn(table.round(["QC", "4C"], { trump: "diamonds" }), "kesha", "JH");
  table.claim("kesha", "advantage", null, { use: "action", act: "escape" }).close();
  expect(table.summary).toEqual(["escapes kesha"]);
  expect(table.gm({ type: "apply" }).state.fight.fighters).toEqual([]);
  expect(table.character("kesha").efforts.value).toBe(2);
});

test("Lillu stabs twice and fumbles the third blow, leaving Brownface one Effort", () => {
  const lillu = skilled("lillu", "Lightning fast", { gear: [gear("knife", { impact: 1 })] });
  const table = new OracleTable({}, [lillu])
    .fight([{ name: "Brownface", valor: 2, efforts: 3 }])
    .round(["10S", "10H"]);
  const again = { type: "propose", does: "strike", foe: "f1" };
  callOn(table.play("lillu", again).gm({ type: "rate", rating: "red" }), "lillu", "5D", { use: "effect" });
  table
    .play("lillu", again)
    .gm({ type: "rate", rating: "diamonds" })
    .claim("lillu", "risk", "8S", { use: "effect" });
  expect(table.hand("lillu")).toMatchObject({ result: "triumph", fumble: true });
  expect(table.close().summary).toEqual([
    "hit lillu Brownface damage=1",
    "extraStrike lillu Brownface damage=1",
  ]);
  expect(table.gm({ type: "apply" }).foe().efforts.value).toBe(1);
});

test("the bikers: Dox floors one, and Josh loses an Effort and a Confidence", () => {
  const agents = [
    skilled("dox", "Brawler", { marker: "diamonds" }),
    skilled("josh", "Karate", { marker: "hearts" }),
  ];
  const table = new OracleTable({}, agents).fight(Array(4).fill({ name: "Biker", valor: 2, efforts: 1 }));
  callOn(table.round(["5S", "6S"]), "dox", "QH");
  callOn(table.claim("josh", "behaviour", "4C"), "josh", "7C");
  expect(table.close().summary).toEqual([
    "hit dox Biker confidenceDamage=1",
    "damage josh Biker damage=1",
    "outnumbered josh confidenceDamage=1",
    "out Biker",
  ]);
  table.gm({ type: "apply" });
  expect(table.character("josh")).toMatchObject({ efforts: { value: 1 }, confidence: { value: 0 } });
  expect(table.character("dox")).toMatchObject({ efforts: { value: 2 }, confidence: { value: 1 } });
});

test("Emilio fumbles, and the vampire's row 2 steals the quality he relied on", () => {
  const terrorTable = [
    { low: 1, high: 1, text: "Enslaves" },
    { low: 2, high: 2, text: "Bites", condition: "stolen" },
    { low: 3, high: 3, condition: "paralysed", rounds: 2, targets: 99 },
  ];
  const vampire = {
    name: "Druzilla",
    class: "terror",
    level: 8,
    valor: 0,
    efforts: 7,
    damage: 2,
    damageKind: "confidenceDamage",
  };
  const table = new OracleTable({}, [hero("emilio")]).fight([{ ...vampire, terrorTable }]);
  expect(table.counsel).toMatchObject({ bid: 0, danger: 8 });
  callOn(table.round([], { trump: "clubs" }), "emilio", "AH", { using: "stealth" }).claim(
    "emilio",
    "risk",
    "2D",
  );
  expect(table.hand("emilio")).toMatchObject({ result: "failure", fumble: true, highest: 2 });
  expect(table.close().summary).toEqual([
    "damage emilio Druzilla confidenceDamage=2",
    "terror emilio Druzilla condition=stolen",
  ]);

  table.gm({ type: "apply" }).round([], { trump: "clubs" });
  expect(table.refusal("emilio", { type: "claim", using: "stealth", use: "improve" })).toBe("qualityStolen");
  table.finish("KS").gm({ type: "endFight" }).gm({ type: "newDay" });
  expect(table.character("emilio").conditions).toEqual([]);
});
