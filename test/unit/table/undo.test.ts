import { expect, test } from "vitest";
import { useMemoryNights } from "../../memory/nights.ts";
import { playerOf } from "../../memory/playing.ts";
import { reachBirth } from "../../support/steady-costs.ts";

const startNight = useMemoryNights();
const TRIES = 12;

const viewOf = async (tab) => (await tab.macro("view")).game;

async function undo(night, ...tabs) {
  for (const tab of tabs) {
    expect(await tab.macro("undo")).toEqual({ ok: true });
    await night.settle();
  }
}

test("an undone roll comes again for its player, and not for the next player or the next turn", async () => {
  const night = await startNight();
  const [gm, ...players] = await night.seatParty("mafia-mania", 2);
  const play = playerOf(night);
  const repeats = { again: 0, nextPlayer: 0, nextTurn: 0 };
  for (let round = 0; round < TRIES; round++) {
    const [seen] = (await play(players[0], { type: "roll" })).dice;
    await undo(night, gm);
    repeats.again += (await play(players[0], { type: "roll" })).dice[0] === seen;
    await undo(night, gm);
    await play(gm, { type: "setDice", dice: [1] });
    await play(players[0], { type: "pass" });
    repeats.nextPlayer += (await play(players[1], { type: "roll" })).dice[0] === seen;
    await play(players[1], { type: "pass" });
    repeats.nextTurn += (await play(players[0], { type: "roll" })).dice[0] === seen;
    for (let skipped = 0; skipped < 2; skipped++) await play(gm, { type: "skip" });
  }
  // Fresh dice match one time in six.
  expect(repeats.again).toBe(TRIES);
  expect(Math.max(repeats.nextPlayer, repeats.nextTurn)).toBeLessThan(TRIES / 2);
});

test("an undone card comes again for its hero in that oracle, and not for another hero or oracle", async () => {
  const night = await startNight();
  const [gm, ada, bruno] = await night.seatParty("cartomancy", 2);
  const play = playerOf(night);
  const cardOf = ({ oracles }, name) => oracles[0].hands.find((hand) => hand.name === name).plays[0].card;
  const repeats = { again: 0, otherHero: 0, nextOracle: 0 };
  for (let round = 0; round < TRIES; round++) {
    await play(gm, { type: "open", trump: "hearts", bid: 0, draw: true });
    const seen = cardOf(await play(ada, { source: "risk" }), "Ada");
    await undo(night, gm);
    repeats.again += cardOf(await play(ada, { source: "behaviour" }), "Ada") === seen;
    await undo(night, gm);
    repeats.otherHero += cardOf(await play(bruno, { source: "risk" }), "Bruno") === seen;
    await play(gm, { type: "close" });
    await play(gm, { type: "open", trump: "hearts", bid: 0, draw: true });
    repeats.nextOracle += cardOf(await play(ada, { source: "risk" }), "Ada") === seen;
    await play(gm, { type: "close" });
  }
  expect(repeats.again).toBe(TRIES);
  expect(Math.max(repeats.otherHero, repeats.nextOracle)).toBeLessThan(3);
});

test("an undone Fate comes again for the same oracle, and not for other heroes or another trump", async () => {
  const night = await startNight();
  const [gm] = await night.seatParty("cartomancy", 2);
  const play = playerOf(night);
  const fate = async (name, trump) => {
    const { oracles } = await play(gm, {
      type: "open",
      trump,
      bid: 4,
      draw: true,
      characters: [gm.actor(name).uuid],
    });
    await undo(night, gm);
    return oracles[0].drawn[0];
  };
  const seen = await fate("Ada", "hearts");
  expect(await fate("Ada", "hearts")).toBe(seen);
  expect([await fate("Bruno", "hearts"), await fate("Ada", "clubs")]).not.toContain(seen);
});

async function firstOffer(night) {
  const [, eldest, second] = await night.seatParty("cosa-nostra", 2);
  const play = playerOf(night);
  await reachBirth(eldest, second);
  for (let keyword = 0; keyword < 6; keyword++) await play(eldest, { type: "tell", keyword, text: "" });
  await play(eldest, { type: "begin" });
  return { eldest, second, play };
}

test("an undone Test comes again for its narrator only, and an agreed undo names who asked", async () => {
  let repeats = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const night = await startNight({ seed });
    const { eldest, second, play } = await firstOffer(night);
    const diceOf = async (tab) => (await play(tab, { type: "roll", role: "muscles" })).scene.test.dice;
    await play(eldest, { type: "narrate" });
    const seen = await diceOf(eldest);
    await undo(night, eldest, second);
    expect(second.chat.at(-1)).toMatch(/^Player 1 took back a move, and Player 2 agreed: /);
    expect(await diceOf(eldest)).toEqual(seen);

    await undo(night, eldest, second, eldest);
    for (const tab of [eldest, second]) await play(tab, { type: "skip" });
    await play(second, { type: "narrate" });
    repeats += String(await diceOf(second)) === String(seen);
  }
  expect(repeats).toBeLessThan(2);
});

test("undoing a player's taking a seat unseats the hero, keeps the sheet and says so", async () => {
  const night = await startNight();
  const [gm] = await night.seatParty("cartomancy", 0);
  const player = await night.join("Player 1");
  await player.macro("play", { ...(await player.move({ type: "join" })), text: "Vera" });
  await night.settle();
  const [hero] = gm.globals.game.actors;
  expect(player.globals.game.user.character.id).toBe(hero.id);

  await undo(night, player);
  expect((await viewOf(gm)).characters.flatMap(({ seats }) => seats)).toEqual([]);
  expect([player.globals.game.user.character, player.actor(hero.name).isOwner]).toEqual([null, false]);
  expect(gm.chat.at(-1)).toBe(
    `Player 1 took back a move: take a seat. Nobody plays ${hero.name} now, and the GM still has the sheet.`,
  );
  expect(await player.move({ type: "join" })).toBeDefined();
});

test("undo gives an edited count its difference back, and says what else it left alone", async () => {
  const night = await startNight();
  const [gm, ada] = await night.seatParty("cartomancy", 1);
  const play = playerOf(night);
  await play(gm, { type: "inflict", target: gm.actor("Ada").uuid, toll: { efforts: 1 } });
  await play(ada, { type: "mark", behaviour: "clubs" });
  await ada.actor("Ada").update({ "system.efforts.value": 0, "system.marker": "spades" });
  await undo(night, gm, gm);
  expect(gm.actor("Ada").system).toMatchObject({ efforts: { value: 1 }, marker: "spades" });
  expect(ada.chat.join()).toContain(
    "Kept: the edit on the sheet. Not kept: the table's change, which was “hearts”.",
  );
});
