// Saves a world in the middle of every game, as a fixture that each later release must open.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import npmPackage from "../../package.json" with { type: "json" };
import { launchChromium } from "../../tools/chromium.ts";
import { seeded } from "../support/chance.ts";
import { DRIVERS, playAtRandom, startGame, STORIES } from "../support/drivers.ts";
import { Night } from "../support/night.ts";

/** Enough to reach a second page of history. */
const MOVES = 60;

const browser = await launchChromium();
const night = await Night.start(browser);
const seats = [await night.join("Gamemaster")];
const [gm] = seats;
const tables = [];
for (const driver of DRIVERS) {
  while (seats.length <= driver.players) seats.push(await night.join(`Player ${seats.length}`));
  await driver.prepare?.(gm);
  const id = await startGame(driver, gm);
  for (const { page } of seats) await page.waitForFunction((table) => game.journal.has(table), id);
  await playAtRandom(driver, seats.slice(0, driver.players + 1), id, MOVES, seeded(1).pick);
  // Cards, chat and history follow the last move.
  await gm.page.waitForTimeout(2000);
  const view = await gm.page.evaluate((table) => blackHand.view(table), id);
  if (view.over) throw new Error(`${driver.id} ended within ${MOVES} moves. Run this again.`);
  tables.push({
    id,
    game: driver.id,
    revision: view.revision,
    stories: JSON.stringify(view).match(STORIES) ?? [],
  });
}

// A restart folds the world's changes into one snapshot.
await night.restart();
const world = JSON.parse(readFileSync(join(night.dataDir, "system-world.jsonl"), "utf8"));
await night.end();
await browser.close();
if (night.errors.length > 0) throw new Error(night.errors.join("\n"));

const path = join(import.meta.dirname, `worlds/${npmPackage.version}.world`);
mkdirSync(join(path, ".."), { recursive: true });
writeFileSync(path, `${JSON.stringify({ tables, world })}\n`, {
  flag: process.argv.includes("--replace") ? "w" : "wx",
});
console.log(`Saved ${path}`);
