import { describe, expect, test } from "vitest";
import { budgetWarnings } from "../../../src/rules/cartomancy/fight/foe.ts";
import { gear, hero, OracleTable } from "../../support/oracle-table.ts";

const tough = { efforts: { value: 9, max: 9 }, confidence: { value: 3, max: 3 } };
const armed = (id, weapon = {}, more = {}) =>
  hero(id, { ...tough, gear: [gear("sword", { impact: 2, ...weapon })], ...more });
const solo = (foes, { settings, weapon, ada, ...terms } = {}) =>
  new OracleTable({ trustQualities: true, ...settings }, [armed("ada", weapon, ada)]).fight(foes, terms);
const pair = (foes, settings) =>
  new OracleTable({ trustQualities: true, ...settings }, [armed("ada"), armed("bo")]).fight(foes);
const risk = { type: "claim", source: "risk", use: "improve" };
const grant = (table, does, foe = "f1") =>
  table.play("ada", { type: "propose", does, foe }).gm({ type: "rate", rating: "free" });

describe("C29: the foes suggest the bid", () => {
  test("a leader's valor is averaged with its followers', rounded down, while it stands", () => {
    const table = solo([{ class: "danger", level: 4, valor: 0 }, { valor: 3 }, { valor: 3 }]);
    expect([table.foe().leader, table.counsel.bid, table.counsel.danger]).toEqual([true, 1, 4]);
    expect(table.gm({ type: "direct", foe: "f1", field: "gone" }).counsel).toMatchObject({
      bid: 3,
      danger: 0,
    });
  });

  test("numbers count where the foe says so, and the GM is prompted when enough are down", () => {
    const table = solo(Array(2).fill({ valor: 2, valorIfSeveral: 1, efforts: 2 }), { breaksAt: 1 });
    expect(table.counsel).toMatchObject({ bid: 1, mayBreak: false });
    expect(table.round(["2H"]).finish().counsel).toMatchObject({ bid: 2, mayBreak: true, areBeaten: false });
  });

  test("markers are locked in the round and free at its summary", () => {
    const table = solo([{}]).round(["2H"]);
    expect(table.refusal("ada", { type: "mark", behaviour: "clubs" })).toBe("markerLocked");
    expect(table.close().refusal("ada", { type: "mark", behaviour: "clubs" })).toBe("accepted");
  });

  test("a round called off before its Fate is not counted", () => {
    expect(solo([{}]).gm({ type: "round" }).close().view().fight).toMatchObject({ round: 0, phase: "ready" });
  });
});

describe("C30: advantage", () => {
  test("a Fate of success adds 1 for one round, and does not stack", () => {
    const table = solo([{}]);
    expect([["2D"], ["3D"], ["3S"]].map((cards) => table.round(cards).finish().counsel.bid)).toEqual([
      2, 2, 1,
    ]);
  });

  test("a bonus card earned by the risk card waits one round, then lapses", () => {
    const bonus = { type: "claim", source: "advantage", use: "improve", at: "hand.3.0", character: "ada" };
    const table = solo([{}]).round(["2S"]).claim("ada", "risk", "2D").finish().round(["3S"]);
    expect(table.view("ada").options.some(({ move, reason }) => move.source === "advantage" && !reason)).toBe(
      true,
    );
    expect(
      table
        .finish()
        .round(["4S"])
        .refusal("ada", { ...bonus, at: "hand.4.0" }),
    ).toBe("noBonus");
  });
});

describe("C31: hits", () => {
  test.each([
    [{ impact: 1 }, 1, 1],
    [{ impact: 3, make: "legendary" }, 4, 1],
    [{ impact: 2, make: "energy" }, 3, 2],
    [{ impact: 3, make: "titan" }, 5, 2],
  ])("%j deals %i, and %i with an extra strike", (weapon, hit, extra) => {
    const table = grant(solo([{ efforts: 20 }], { weapon }).round(["2H"]), "strike").close();
    expect(table.summary).toEqual([`hit ada Foe A damage=${hit}`, `extraStrike ada Foe A damage=${extra}`]);
  });

  test("a duel adds its damage, and a trump on the risk card hits", () => {
    const table = solo([{ efforts: 9 }])
      .gm({ type: "round" })
      .play("ada", { type: "duel" })
      .gm({ type: "draw" }, "9S");
    expect(table.claim("ada", "risk", "KH").close().summary[0]).toBe("riskHit ada Foe A damage=3");
  });

  test("a leader is reached only by an effect, and an area weapon hits several", () => {
    const table = solo([{ class: "threat" }, {}, {}], { weapon: { area: true } });
    expect(table.refusal("ada", { type: "target", foe: "f1", at: "fighter.1.0", character: "ada" })).toBe(
      "unknownFoe",
    );
    table.play("ada", { type: "target", foe: "f2" }).play("ada", { type: "target", foe: "f3" });
    expect(grant(table.round(["2H"]), "hit").close().summary).toEqual([
      "hit ada Foe B damage=2",
      "hit ada Foe C damage=2",
      "effectHit ada Foe A damage=2",
    ]);
  });

  test("heroes who name no target spread their hits", () => {
    expect(
      pair([{ efforts: 2 }, { efforts: 2 }])
        .round(["2H"])
        .finish().counsel.areBeaten,
    ).toBe(true);
  });

  test("a hero who is not engaged takes no damage, and needs a ranged weapon", () => {
    const table = solo([{}]).gm({ type: "engage", engaged: false });
    expect(table.round(["2S"]).close().summary).toEqual([]);
    expect(table.gm({ type: "apply" }).round(["2H"]).close().summary).toEqual(["outOfReach ada Foe A"]);
  });

  test("first strike: too low a level lands no hit in round one of a surprise", () => {
    const table = solo([{ confidence: 2 }], { settings: { firstStrike: true }, surprise: true });
    expect(table.round(["2H"]).close().summary).toEqual(["tooSlow ada Foe A"]);
    expect(table.gm({ type: "apply" }).round(["2H"]).close().summary).toEqual(["hit ada Foe A damage=2"]);
  });
});

describe("C32, C39: damage", () => {
  test("the lowest of those who failed takes the leader's, and a tie is the GM's", () => {
    const foes = [{ class: "threat", damage: 3 }, { damage: 2 }];
    const table = pair(foes).round(["2S"]).claim("ada", "behaviour", "9C").close();
    expect(table.summary).toEqual(["damage ada Foe B damage=2", "damage bo Foe A damage=3"]);

    const tied = pair(foes).round(["2S"]).close();
    expect(tied.refusal("table", { type: "apply" })).toBe("tieFirst");
    expect(tied.gm({ type: "breakTie", unlucky: "bo" }).summary).toContain("damage bo Foe A damage=3");
  });

  test("blows are simultaneous: a foe that falls still hits, and heads are counted at the start", () => {
    const table = pair(Array(4).fill({ efforts: 1 }))
      .round(["2S"])
      .claim("bo", "behaviour", "2H")
      .close();
    expect(table.summary).toEqual([
      "hit bo Foe A damage=2",
      "damage ada Foe A damage=1",
      "outnumbered ada confidenceDamage=1",
      "killed Foe A",
    ]);
  });

  test("a foe that hits two targets also catches a hero who did not fail", () => {
    expect(
      pair([{ targets: 2 }])
        .round(["2S"])
        .claim("bo", "behaviour", "2D")
        .close().summary,
    ).toContain("sweep bo Foe A damage=1");
  });

  test.each([
    ["count", ["2S", "3C"], "damage=2"],
    ["count", [], "damage=5"],
    ["lowest", ["KS", "JC"], "damage=1"],
    ["lowest", ["KS", "7C"], "damage=2"],
    ["lowest", ["6S", "QC"], "damage=3"],
    ["lowest", ["AS"], "wounds=1 condition=out death=true"],
  ])("variable damage by %s, on %j, is %s", (variableDamage, cards, toll) => {
    expect(
      solo([{ damage: 5 }], { settings: { variableDamage } })
        .round(cards)
        .close().summary,
    ).toEqual([`damage ada Foe A ${toll}`]);
  });
});

describe("C40-C44: foes", () => {
  test.each([
    [{ armour: 1, efforts: 2 }, {}, { armour: { value: 0 }, efforts: { value: 1 }, conditions: [] }],
    [{ efforts: 2 }, {}, { conditions: [{ kind: "out" }] }],
    [{ efforts: 1 }, {}, { conditions: [{ kind: "dead" }] }],
    [{ confidence: 1, armour: 1 }, { impact: 0 }, { confidence: { value: 0 }, armour: { value: 1 } }],
    [{ armour: 1 }, { impact: 0 }, { armour: { value: 0 }, efforts: { value: 3 } }],
  ])("%j, hit with %j", (foe, weapon, after) =>
    expect(solo([foe], { weapon }).round(["2H"]).finish().foe()).toMatchObject(after),
  );

  test("a Danger wounds the lowest exposed hero, even on a triumph; one with no card turns one", () => {
    const danger = { class: "danger", level: 9, efforts: 20 };
    expect(pair([danger]).round(["2H"]).claim("ada", "behaviour", "5S").close().summary.at(-1)).toBe(
      "strike bo Foe A wounds=1",
    );
    expect(pair([danger]).round([]).close("KS", "3D").summary.at(-1)).toBe("strike bo Foe A wounds=1");
    expect(
      pair([{ ...danger, attacks: 2 }])
        .round(["2D"])
        .close()
        .summary.filter((line) => line.startsWith("strike")),
    ).toHaveLength(2);
  });

  test("each dangerous foe is checked against its own level", () => {
    const foes = [9, 4].map((level) => ({ class: "danger", level }));
    expect(solo(foes).round(["5D"]).close().summary).toEqual(["strike ada Foe A wounds=1", "advantage"]);
  });

  test("a Terror's row is read from a card turned for it, the top row if that is too high", () => {
    const terrorTable = [
      { low: 1, high: 1, death: true },
      { low: 2, high: 3, wounds: 1, suit: "hearts", reinforcements: 1 },
    ];
    const table = solo([{ class: "terror", level: 4, damage: 0, terrorTable }])
      .round([])
      .finish("KS");
    expect(table.character("ada").behaviours.hearts).toBe("wounded");
    expect(table.view().fight.foes.map(({ name }) => name)).toEqual(["Foe A", "Foe A 2"]);
    expect(table.gm({ type: "direct", foe: "f1", field: "gone" }).round([]).finish("AS").awaited).toEqual([
      "table",
    ]);
    expect(table.character("ada").ledger.harm.dying).toBe(true);
  });

  test("a Danger's Confidence cancels an Outcome card, with its effect, and never a Fate card", () => {
    const table = solo([{ class: "danger", level: 6, confidence: 1 }])
      .round(["2D"])
      .claim("ada", "behaviour", "KH");
    expect(table.refusal("table", { type: "cancel", foe: "f1", card: "2D", at: "fight.1.1" })).toBe(
      "cannotCancel",
    );
    table.gm({ type: "cancel", card: "KH" });
    expect(table.hand("ada")).toMatchObject({ result: "success", highest: 2, struck: true, cardsLeft: 2 });
    expect([table.foe().confidence.value, table.view().deck.length]).toEqual([0, 52]);
  });

  test("a Terror cancels a Fate card, which is not replaced", () => {
    const table = solo([{ class: "terror", level: 3, confidence: 2 }])
      .round(["KH"], { bid: 2 })
      .gm({ type: "cancel", card: "KH" });
    expect(table.oracle).toMatchObject({ fate: null, fateCardsLeft: 1 });
    expect(table.gm({ type: "draw" }, "9D").gm({ type: "cancel", card: "9D" }).oracle).toMatchObject({
      fate: "failure",
      highest: 0,
    });
  });

  test("budgets only warn", () => {
    expect(
      budgetWarnings(solo([{ class: "danger", level: 4, efforts: 4, armour: 2, damage: 2 }]).foe()),
    ).toEqual(["dangerChips"]);
    expect(budgetWarnings(solo([{ efforts: 2 }]).foe())).toEqual([]);
  });
});

describe("C45: quirks", () => {
  test.each([
    ["10C", "2S", ["damage ada Foe A damage=2"]],
    ["7H", "2S", ["damage ada Foe A damage=2"]],
    ["7S", "2S", ["damage ada Foe A damage=1"]],
    ["AH", "2S", ["damage ada Foe A damage=2"]],
    ["AS", "2S", ["damage ada Foe A damage=3", "recoil Foe A damage=1"]],
    ["KC", "2S", ["damage ada Foe A damage=1 condition=poisoned"]],
    ["KH", "2H", ["hit ada Foe A damage=2"]],
    ["QD", "2D", ["unerring ada Foe A damage=1", "advantage"]],
    ["QS", "2D", ["weakest Foe A", "advantage"]],
    ["QC", "2H", ["hit ada Foe A damage=3", "reflected ada Foe A damage=3", "out Foe A"]],
    ["JC", "2H", ["hit ada Foe A damage=3", "lastBlow ada Foe A damage=3", "out Foe A"]],
    ["JS", "2H", ["hit ada Foe A damage=3", "revives Foe A"]],
  ])("%s, on a Fate of %s", (quirk, card, summary) => {
    expect(
      solo([{ quirk }], { weapon: { impact: 3 } })
        .round([card])
        .close().summary,
    ).toEqual(summary);
  });

  test("one is immune to shots, one rises only once, one kicks the fallen", () => {
    expect(
      solo([{ quirk: "QH" }], { weapon: { ranged: true } })
        .round(["2H"])
        .close().summary,
    ).toEqual(["immune ada Foe A"]);
    expect(
      solo([{ quirk: "JS", efforts: 2 }])
        .round(["2H"])
        .finish()
        .round(["2H"])
        .finish().counsel.areBeaten,
    ).toBe(true);
    const table = pair([{ quirk: "JH" }]).gm({ type: "inflict", target: "bo", toll: { condition: "out" } });
    expect(table.round(["2D"]).close().summary).toContain("merciless bo Foe A damage=1");
  });

  test("one bars specialisations, one cancels a card each round, one draws for an effect", () => {
    const barred = solo([{ quirk: "KD" }])
      .round([])
      .claim("ada", "quality", "2S");
    expect(barred.refusal("ada", { type: "claim", source: "specialisation", use: "improve" })).toBe(
      "specialisationsBarred",
    );
    const tricky = solo([{ quirk: "JD" }])
      .round([])
      .claim("ada", "behaviour", "2H")
      .gm({ type: "cancel" });
    expect(
      tricky
        .claim("ada", "quality", "3H")
        .view("table")
        .options.some(({ move }) => move.type === "cancel"),
    ).toBe(false);
    expect(
      solo([{ quirk: "AD" }])
        .round(["2D"])
        .close("5D").summary,
    ).toContain("foeEffect Foe A");
  });

  test("one lowers the bid each round, and one draws a hero into a duel at 0", () => {
    const table = solo([{ quirk: "KS", valor: 2, efforts: 20 }]);
    expect([
      table.counsel.bid,
      table.round(["2H"]).finish().counsel.bid,
      table.round(["2H"]).finish().counsel.bid,
    ]).toEqual([2, 1, 0]);

    const split = pair([{ valor: 3 }, { quirk: "AC", damage: 2 }]).gm({ type: "round" });
    expect(split.view().oracles.map(({ bid, hands }) => [bid, hands[0].name])).toEqual([
      [3, "ada"],
      [0, "bo"],
    ]);
    split.gm({ type: "draw" }, "2H").close().gm({ type: "draw" }).close();
    expect(split.summary).toEqual(["hit ada Foe A damage=2", "damage bo Foe B damage=2"]);
  });
});

describe("C77: conditions", () => {
  test.each(["stun", "pin"])("after a %s, a foe neither damages nor strikes for one round", (does) => {
    const table = grant(solo([{ class: "danger", level: 5, efforts: 20 }]).round(["KH"]), does).finish();
    expect(table.round(["2S"]).close().summary).toEqual([]);
    expect(table.gm({ type: "apply" }).round(["2S"]).close().summary).toHaveLength(2);
  });

  test("a disarmed foe fights bare-handed, and a stolen quirk stops acting", () => {
    const after = (does) =>
      grant(solo([{ efforts: 20, quirk: "10H" }]).round(["KH"]), does)
        .finish()
        .round(["2S"])
        .close().summary;
    expect([after("disarm"), after("steal")]).toEqual([
      ["damage ada Foe A confidenceDamage=1"],
      ["damage ada Foe A damage=1"],
    ]);
  });

  test("a stunned hero has no cards and no hit, and a disarmed one no weapon", () => {
    const afflicted = (condition) =>
      solo([{}])
        .gm({ type: "inflict", target: "ada", toll: { condition, rounds: 1 } })
        .round(["2H"]);
    const stunned = afflicted("stunned");
    expect([stunned.refusal("ada", risk), stunned.close().summary]).toEqual(["helpless", ["helpless ada"]]);
    expect(stunned.gm({ type: "apply" }).character("ada").conditions).toEqual([]);
    expect(afflicted("disarmed").close().summary).toEqual(["hit ada Foe A confidenceDamage=1"]);
  });

  test.each([
    ["poisoned", "damage=1"],
    ["engulfed", "wounds=1"],
  ])("a %s hero suffers each round until an action card helps", (condition, toll) => {
    const table = () => pair([{}]).gm({ type: "inflict", target: "ada", toll: { condition } }).round(["2D"]);
    expect(table().close().summary[0]).toBe(`suffers ada ${toll}`);
    expect(
      table().claim("bo", "behaviour", null, { use: "action", act: "aid", patient: "ada" }).close().summary,
    ).toEqual(["advantage"]);
  });
});

test("a hidden foe is in no view, move or event but the GM's", () => {
  const table = solo([{}, { name: "Lurker", hidden: true, class: "danger", level: 9 }])
    .round(["2H"])
    .close();
  expect(table.summary).toContain("strike ada Lurker wounds=1");
  expect(JSON.stringify([table.view("ada"), table.view(), table.gm({ type: "apply" }).events])).not.toMatch(
    /Lurker|"f2"/,
  );
});

describe("a round holds together", () => {
  const danger = { class: "danger", level: 2, confidence: 2 };

  test("cancelling a card reads chips and backfires again in the order they came", () => {
    const table = pair([danger])
      .round(["3S"])
      .play("ada", { type: "offer", buys: "result" })
      .gm({ type: "nod" });
    table.claim("ada", "behaviour", "5D").claim("ada", "quality", "9C").claim("bo", "behaviour", "KH");
    expect(table.gm({ type: "cancel", card: "KH" }).hand("ada").result).toBe("success");
    expect(table.gm({ type: "cancel", card: "9C" }).hand("ada").result).toBe("success");
  });

  test("a hidden follower does not shield a leader", () => {
    expect(
      solo([{ class: "threat" }, { hidden: true }])
        .round(["2H"])
        .close().summary,
    ).toEqual(["hit ada Foe A damage=2"]);
  });

  test("it cannot be thrown away by ending the fight, or softened by changing target", () => {
    const table = solo([{ damage: 3 }, { damage: 1 }])
      .round(["2S"])
      .close();
    expect(table.refusal("table", { type: "endFight" })).toBe("roundUnderWay");
    expect(table.refusal("ada", { type: "target", foe: "f2" })).toBe("roundUnderWay");
  });

  test("the GM's step away from the suggested bid is remembered", () => {
    expect(
      solo([{ valor: 3 }])
        .round(["2S"])
        .finish()
        .view().fight.adjustment,
    ).toEqual({ bid: -2, danger: 0 });
  });

  test("a hero who leaves is free of the fight's conditions, and a foe that leaves takes its danger along", () => {
    const table = solo([{ class: "terror", level: 9 }, {}]).gm({
      type: "inflict",
      target: "ada",
      toll: { condition: "disarmed" },
    });
    table.round(["2D"]).claim("ada", "behaviour", null, { use: "action", act: "escape" });
    expect(table.gm({ type: "direct", foe: "f1", field: "gone" }).close().summary).toEqual([
      "advantage",
      "escapes ada",
    ]);
    expect(table.gm({ type: "apply" }).character("ada").conditions).toEqual([]);
  });

  test("a panic needs someone free, and between rounds uses up no stun", () => {
    const panic = { type: "open", trump: "spades", bid: 1, draw: true, panic: { cost: "fright" } };
    expect(solo([{}]).round(["2D"]).refusal("table", panic)).toBe("nobodyNamed");
    const table = solo([{}]).gm({
      type: "inflict",
      target: "ada",
      toll: { condition: "stunned", rounds: 1 },
    });
    expect(table.gm(panic, "2S").close().character("ada").conditions).toMatchObject([
      { kind: "stunned", rounds: 1 },
    ]);
  });
});

describe("a foe that is out for a round", () => {
  const knockOut = (table) =>
    table.gm({ type: "inflict", target: "f1", toll: { condition: "out", rounds: 1 } });
  const standing = (table) => table.view().fight.foes.map((foe) => foe.standing);

  test("returns after the next", () => {
    const table = knockOut(solo([{}, { damage: 0 }]));
    expect(standing(table)).toEqual([false, true]);
    expect(standing(table.round(["2C"]).finish())).toEqual([true, true]);
  });

  test("is not beaten though it was the last, and the round passes", () => {
    const table = knockOut(solo([{}]));
    expect(table.counsel.areBeaten).toBe(false);
    expect([standing(table.gm({ type: "round" })), table.view().fight.round]).toEqual([[true], 1]);
  });
});

test("while victims are tied, no view names one as struck", () => {
  const table = pair([{ class: "danger", level: 13 }])
    .round(["2C"])
    .close();
  const summary = () => table.view("ada").fight.summary;
  expect([summary().tied, summary().entries]).toEqual([["ada", "bo"], []]);
  table.gm({ type: "breakTie", unlucky: "bo" });
  expect([summary().tied, summary().entries.at(-1).character]).toEqual([[], "bo"]);
});
