import { expect, test } from "vitest";
import { gear, OracleTable } from "../../support/oracle-table.ts";
import { ALL_POWERS, gifted, power } from "../../support/powers.ts";

const PARTY = [
  gifted("will", [power("Efrit", "trueName")], { level: 3 }),
  gifted("mike", [power("Mole Claws", "mutation", { damage: 1 })]),
  gifted("cj", [power("Monster-buster", "implant", { trigger: 12, damage: 2 })], { level: 2 }),
  gifted("ming", [power("Karate", "art"), power("Bruce Lee Kick", "kata", { trigger: 11, damage: 3 })]),
  gifted("garrett", [power("Butter cutter", "gadget", { charges: { diamonds: 1 } })], {
    gear: [gear("cutter", { impact: 2 })],
  }),
  gifted("patty", [power("Telekinesis", "thread", { steps: ["Shove"], uses: [1] })], { pickedLevel: 1 }),
];

test("the book's mummy fight, with all six kinds of hero, under our rulings", () => {
  const table = new OracleTable({ ...ALL_POWERS, quietScenes: true }, PARTY)
    .fight([{ name: "Mummy", class: "danger", level: 7, valor: 1, efforts: 12 }])
    .round(["JH"], { trump: "diamonds" });
  const chips = (id) => ["efforts", "confidence"].map((chip) => table.character(id)[chip].value);
  const offers = (id) => table.view(id).characters.find((each) => each.id === id).own.openings;
  expect(table.oracle).toMatchObject({ bid: 1, danger: 7, fate: "success", endangered: false });

  // Two words are free at level 3. The spell is Will's quality card, and the flames are the GM's to add.
  const spell = { type: "cast", character: "will", power: "Efrit", text: "Burn the Mummy", words: 2 };
  table.play("will", { ...spell, foes: ["f1"] }).gm({ type: "grant", character: "will", extra: 0 });
  table.gm({ type: "inflict", target: "f1", toll: { damage: 1 } });
  expect(table.hand("will").plays).toMatchObject([{ source: "quality", use: "action", reading: "action" }]);
  expect(chips("will")).toEqual([3, 3]);

  // Mike needs no card. He has a success already, so only a triumph makes the claws hit.
  const claws = { type: "mutate", power: "Mole Claws", chip: "efforts" };
  expect(table.refusal("mike", { ...claws, grade: "success" })).toBe("resultHeld");
  table.play("mike", { ...claws, grade: "triumph" }).gm({ type: "grant", character: "mike" });
  expect(table.hand("mike")).toMatchObject({ result: "triumph", plays: [] });
  expect([chips("mike"), table.character("mike").inhumanity]).toEqual([[2, 3], 1]);

  // A Jack is no Queen, and the GM will not have CJ's quality. So he pays.
  expect(offers("cj")).toEqual([]);
  table.claim("cj", "quality", null, { using: "stealth" }).gm({ type: "deny", character: "cj" });
  table.play("cj", { type: "force", foe: "f1" });
  expect([chips("cj"), table.character("cj").humanityLost]).toEqual([[3, 2], 1]);

  // The same Jack opens Ming's kick, and Karate still gives him a card.
  expect(offers("ming")).toMatchObject([{ card: "JH", power: { name: "Bruce Lee Kick" } }]);
  table.play("ming", { type: "fire", foe: "f1" });
  table.claim("ming", "quality", null, { using: "Karate" }).gm({ type: "nod" }, "4D");
  expect([table.hand("ming").result, offers("ming")]).toEqual(["triumph", []]);

  // Garrett's charge is a diamond, so he risks no card and cannot cut himself.
  table.play("garrett", { type: "charge", suit: "diamonds", use: "improve" });
  expect(table.hand("garrett")).toMatchObject({ result: "triumph", fumble: false, cardsLeft: 3 });
  expect(table.character("garrett").powers[0].charges.diamonds).toBe(0);

  // Patty's is a special effect in imperfect conditions, and she draws a heart.
  table.play("patty", { type: "focus", character: "patty", power: "Telekinesis", step: 0 });
  table.gm({ type: "grant", character: "patty", extra: 1, need: "red" });
  table.claim("patty", "quality", null, { using: "Telekinesis", use: "effect" }).gm({ type: "nod" }, "8H");
  expect(table.hand("patty").effects).toMatchObject([{ text: "Shove", critical: false, card: "8H" }]);
  expect(chips("patty")).toEqual([3, 2]);

  expect(table.close().summary.sort()).toEqual([
    "advantage",
    "hit garrett Mummy damage=2",
    "hit mike Mummy damage=1",
    "hit ming Mummy confidenceDamage=1",
    "power cj Mummy damage=2",
    "power ming Mummy damage=3",
    "power will Mummy damage=1",
  ]);
  expect(table.gm({ type: "apply" }).foe().efforts.value).toBe(1);

  // The mummy has seen the kick, while a Queen now sets off the implant for nothing.
  table.round(["QD"], { trump: "diamonds" });
  expect([offers("ming"), offers("cj").map(({ card }) => card)]).toEqual([[], ["QD"]]);
});
