import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildPackage, sharedFiles } from "../../tools/build-package.ts";
import { useNights } from "../support/browser.ts";

const startNight = useNights();

test("the referee runs another game: real dice, face-down cards, secret events and an end", async () => {
  const out = mkdtempSync(join(tmpdir(), "black-hand-build-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  const files = sharedFiles().set("lang/en.json", JSON.stringify(await withDiceTitle()));
  const packageZip = await buildPackage("module", files, { entry: "test/support/dice-game.ts", out });
  const night = await startNight({ packageZip });
  const [gm, player] = [await night.join("Gamemaster"), await night.join("Player 1")];
  await gm.page.evaluate(() => blackHand.start("dice"));
  await player.window.waitFor();

  await player.macro("play", { type: "throw" });
  const first = (await player.macro("view")).game;
  await expect.poll(() => player.chat.allInnerTexts()).toEqual([expect.not.stringContaining("drew")]);
  const rolled = () =>
    game.messages.contents[0].rolls.flatMap(({ dice }) => dice[0].results.map(({ result }) => result));
  expect(await player.page.evaluate(rolled)).toEqual(first.throws[0]);
  const held = () => game.cards.getName("hand").cards.map(({ face }) => face);
  await expect.poll(() => player.page.evaluate(held)).toEqual([null]);

  await gm.macro("undo");
  await gm.macro("play", { type: "throw" });
  expect((await gm.macro("view")).game).toEqual(first);

  await gm.macro("play", { type: "throw" });
  expect([(await gm.macro("view")).over, await gm.page.evaluate(() => game.cards.size)]).toEqual([true, 0]);
  const writes = night.server.writes.length;
  await gm.reload();
  await gm.page.evaluate(() =>
    game.user.update({ flags: { "black-hand": { seen: true } } }).then(() => null),
  );
  expect(night.server.writes.slice(writes).map(({ documentName }) => documentName)).toEqual(["User"]);
});

async function withDiceTitle() {
  const { default: words } = await import("../../lang/en.json");
  return { BLACKHAND: { ...words.BLACKHAND, dice: { title: "Dice" } } };
}
