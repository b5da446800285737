import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { slowTimers, useNights } from "../support/browser.ts";
import * as mania from "../support/mania-night.ts";

const { gift, idOf, moved, overrule, pickCard, prompt, stall, viewOf } = mania;
const startNight = useNights();

/** Waits for one of these seats' moves, and gives that seat, or nothing once the game is over. */
async function nextUp(seats) {
  let next;
  const isFound = async () => {
    for (const seat of seats) if ((await seat.macro("legalMoves")).length > 0) next = seat;
    return Boolean(next) || (await seats[0].macro("view")).over;
  };
  await expect.poll(isFound, { interval: 30 }).toBe(true);
  return next;
}

const pressToMove = (seat, name) => moved(seat, () => seat.press(name));

async function rollAndBuild(seat, card) {
  await pressToMove(seat, /^Roll$|^Roll one/);
  if (!card) return pressToMove(seat, "Pass");
  await seat.button("Pass").waitFor();
  await pickCard(seat, card);
  await pressToMove(seat, new RegExp(`^Build ${card}`));
}

test("two Players and two bots play to a winner, through an unpaid bribe, a reload and a cleared chat", async () => {
  const night = await startNight();
  const gm = await night.join("Gamemaster", { prepare: mania.fixedLuck });
  const [ada, bo] = [await night.join("Player 1"), await night.join("Player 2")];
  await gm.press("Start Mafia Mania", gm.page);
  await gm.sees("Players: 3 of 5", gm.page);
  for (const step of ["Gamemaster", "Add bot", "Add bot", "Bot 2: Don", "Start the game"])
    await gm.press(step, gm.page);
  await ada.press("Fast bots");
  const [first] = await Promise.all([nextUp([ada, bo]), bo.sees("Bribes begin in round 5")]);
  const second = first === ada ? bo : ada;

  first.clicks = 0;
  await rollAndBuild(first, "Laundromat");
  expect(first.clicks).toBe(3);
  await second.sees("builds Laundromat for $2.", second.chat);
  expect(await second.page.evaluate(() => game.messages.map(({ rolls }) => rolls.length))).toEqual([1]);
  await second.sees(/builds Laundromat/, second.page.locator("#black-hand-announcer"));
  // Nothing is hidden, so a rival has nothing to learn from the sidebar or the view.
  expect(await viewOf(second)).toEqual(await viewOf(gm));
  expect(
    await second.page.evaluate(() => [game.cards.size, game.journal.some(({ visible }) => visible)]),
  ).toEqual([0, false]);

  const debtor = await idOf(first);
  while ((await nextUp([ada, bo])) && (await viewOf(gm)).turn < 14)
    await rollAndBuild(await nextUp([ada, bo]));
  const { coins } = (await viewOf(gm)).players[0];
  const emptied = coins > 0 ? [{ type: "moveCoins", from: debtor, to: null, amount: coins }] : [];
  await overrule(gm, ...emptied, ...gift(debtor, "warehouse", "armory", "rigged-tables", "counterfeiting"));
  await rollAndBuild(second);
  await first.sees("The bribe is unpaid: give up 3 cards");
  await pickCard(first, "Bar");
  await first.sees("A player always keeps one copy");
  await pickCard(first, "Rigged Tables");
  await pressToMove(first, "Give up Rigged Tables");
  await gm.press("Clear chat log", gm.page);
  await gm.press("Yes", gm.page);
  await first.reload();
  await first.sees("The bribe is unpaid: give up 2 cards");
  await night.inspect(first, "mania-default");
  expect(await mania.overflowing(first)).toEqual([]);
  for (const card of ["Counterfeiting", "Laundromat"]) {
    await pickCard(first, card);
    await pressToMove(first, `Give up ${card}`);
  }
  await rollAndBuild(first);
  await second.sees(/cannot pay a bribe of \$5, hands over \$\d and loses 3 cards/, second.chat);

  // A bot covers for one who leaves, and gives the seat back when they return.
  const absent = await second.page.evaluate(() => game.user.name);
  await second.page.close();
  await first.press(`Let a bot play for ${absent}`);
  await nextUp([first]);
  const back = await night.join(absent);
  await rollAndBuild(first);
  await rollAndBuild(await nextUp([back]));

  await overrule(gm, { type: "moveCoins", from: null, to: "bot-2", amount: 150 });
  for (let seat; (seat = await nextUp([first, back]));) {
    const move = (await seat.macro("legalMoves")).at(-1);
    if (move.type === "roll") await rollAndBuild(seat);
    else await seat.macro("play", move);
  }
  await back.sees(/Bot \d takes the city in round/);
  expect(await back.window.locator("figure polyline").count()).toBe(4);
  await night.inspect(back, "mania-ending");
  await gm.press("Rematch");
  await back.sees(/^Round 1$/);
  await expect.poll(() => back.window.count()).toBe(1);
});

test("every choice by keyboard, on a slow link, in a host with no canvas that refuses our Items", async () => {
  const hostile = { noCanvas: true, refuseSubTypes: true, intrusiveCss: true };
  const night = await startNight({ as: "module", generation: 13, colorScheme: "light", delay: 40, hostile });
  const gm = await night.join("Gamemaster", { prepare: mania.fixedLuck });
  const ada = await night.join("Player 1");
  await gm.page.keyboard.press("Shift+B");
  await gm.press("Card sets", gm.page);
  await gm.press("Make a copy to edit", gm.page);
  await gm.sees("was not added, and nothing has changed", gm.page);
  expect(await gm.page.evaluate(() => game.folders.size + game.items.size)).toBe(0);
  await gm.press("Close Window", gm.page.locator(".bh-card-sets"));

  const me = await idOf(ada);
  await gm.page.evaluate((user) => blackHand.start("mafia-mania", { users: [user], bots: 4 }), me);
  await gm.press("Pause bots");
  const focused = () =>
    ada.page.evaluate(() => document.activeElement.dataset.title ?? document.activeElement.innerText);
  const enter = async (label, ...keys) => {
    for (const key of keys) await ada.page.keyboard.press(key);
    await expect.poll(focused).toMatch(label);
    await ada.page.keyboard.press("Enter");
  };
  const lands = (label) => expect.poll(focused).toMatch(label);
  const comeRound = () => overrule(gm, ...Array(4).fill({ type: "skip" }));

  await enter("Roll");
  await lands("Bar");
  await enter("Dry Dock", "d", "d", "d");
  await enter("Build Dry Dock for $3");
  await ada.sees("The bots are paused.");
  await overrule(gm, ...gift(me, "racetrack", "hostile-takeover", "burglary"), ...gift("bot-3", "casino"));
  await comeRound();
  await lands("Roll one die");
  await enter("Roll two dice", "Tab");
  await lands(/^Keep the \d+/);
  await gm.press("Overrule");
  await gm.press("Set the roll to 5");
  await lands("Rob Bot 1");
  await night.inspect(ada, "mania-target");
  await night.inspect(gm, "mania-overrule");
  expect(await mania.overflowing(ada)).toEqual([]);
  await enter("Rob Bot 2", "Tab");
  await ada.sees(/Bot 2 owed Player 1 \$6, paid \$3, rest waived/);

  // Two presses, and then a button from before, build one card.
  await enter("Bar");
  await lands("Build Bar");
  const stale = await ada.move({ type: "build", card: "bar" });
  await moved(ada, () => Promise.all([ada.page.keyboard.press("Enter"), ada.page.keyboard.press("Enter")]));
  await comeRound();
  await overrule(gm, { type: "setDice", dice: [3, 4] });
  await lands("Bar");
  expect(await ada.macro("play", stale)).toEqual({
    ok: false,
    reason: "BLACKHAND.mafia-mania.refused.stale",
  });
  expect((await viewOf(ada)).players[0].cards.bar).toBe(2);

  await enter("Bootlegging", "ArrowRight", "ArrowRight");
  await enter("Casino");
  await enter("Trade with Bot 3");
  await ada.sees("Player 1 gives Bot 3 Bootlegging and takes Casino.");
  await overrule(
    gm,
    { type: "moveCoins", from: null, to: me, amount: 30 },
    ...gift(me, "warehouse", "armory"),
  );
  await expect.poll(() => stall(ada, "Armory").innerText()).toContain("Built");
  await enter("Airport", "a", "a");
  await ada.sees("This wins the game.", prompt(ada));
  await night.inspect(ada, "mania-light");
  await enter("Build Airport");
  await ada.sees("Player 1 takes the city");
  await night.inspect(ada, "mania-won");
});

test("the GM acts for an absent player, a latecomer sits down, and bots play from a reloaded background tab", async () => {
  const night = await startNight({ delay: 40, hostile: { noScene: true } });
  const gm = await night.join("Gamemaster", { prepare: slowTimers });
  await gm.page.evaluate(() =>
    blackHand.start("mafia-mania", { users: [game.users.getName("Player 3").id], bots: 2 }),
  );
  await gm.press("Overrule");
  await gm.press("Act for Player 3");
  await moved(gm, () => gm.button("Roll").dblclick());
  const rolled = await viewOf(gm);
  expect([await gm.revision(), rolled.phase]).toEqual([1, "build"]);
  await pressToMove(gm, "Undo: roll");
  await pressToMove(gm, "Roll");
  expect(await viewOf(gm)).toEqual(rolled);
  await pressToMove(gm, "Pass");

  const late = await night.join("Player 4");
  await late.press("Take over from Bot 1");
  await rollAndBuild(late, "Bar");
  await gm.reload();
  await late.press("Bots play");
  await late.sees(/^Bot 2 builds/, late.chat);
  expect(await late.chat.filter({ hasText: "Player 4 builds Bar for $2." }).count()).toBe(1);
});

test("bots play on a host that serves the package's scripts from another origin", async () => {
  const scripts = createServer(({ url }, response) => {
    response.writeHead(200, { "content-type": "text/javascript", "access-control-allow-origin": "*" });
    response.end(readFileSync(`dist/system${url}`));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void scripts.close());
  const night = await startNight();
  const gm = await night.join("Gamemaster");
  const elsewhere = `import "http://127.0.0.1:${scripts.address().port}/black-hand.js";`;
  await gm.page.route(`${night.server.url}/**/black-hand.js*`, (route) =>
    route.fulfill({ contentType: "text/javascript", body: elsewhere }),
  );
  await gm.reload();
  await gm.page.evaluate(() => blackHand.start("mafia-mania", { bots: 2 }));
  await gm.sees(/Bot \d rolls/);
  expect(gm.page.workers().map((worker) => worker.url().slice(0, 5))).toEqual(["blob:", "blob:"]);
});
