import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { UNPAINTED } from "../chaos/browser-host.ts";
import { seeded } from "../support/chance.ts";
import { playAtRandom, startGame } from "../support/drivers.ts";
import { NAME_HELPER, Night } from "../support/night.ts";
import { buildFrom, countParsedSlots } from "../support/test-build.ts";

const FINISHED_TABLES = 100;
const [EARLY_MOVES, MOVES, WINDOWS] = [100, 2000, 200];

/** Every script of the package that a GM's page has fetched once it is idle, in a new world of the system. */
export async function scriptAtStart(browser, report) {
  const night = await Night.start(browser);
  const { page } = await night.join("Gamemaster");
  await page.locator(".bh-launcher").waitFor();
  await page.waitForLoadState("networkidle");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  await night.end();
  const scripts = new Set(fetched.flatMap((url) => /black-hand-system\/(.+\.js)$/.exec(url)?.[1] ?? []));
  const bytes = [...scripts].reduce(
    (sum, path) => sum + gzipSync(readFileSync(`dist/system/${path}`)).length,
    0,
  );
  report(`JavaScript loaded at start, gzipped, in kB (${scripts.size} files)`, (bytes / 1000).toFixed(1));
}

/** The dice game of the tests stands in for the real ones, because it is over in two moves. */
export async function finishedTables(browser, report) {
  const out = mkdtempSync(join(tmpdir(), "black-hand-build-"));
  const night = await Night.start(browser, {
    packageZip: await buildFrom("test/support/dice-tables.ts", out),
  });
  const gm = await night.join("Gamemaster", { prepare: countParsedSlots });
  for (let count = 0; count < FINISHED_TABLES; count++) {
    await gm.page.evaluate(async () => {
      const table = await blackHand.start("dice");
      while (!blackHand.view(table).over) await blackHand.play(table, { type: "throw" });
      for (const window of [...foundry.applications.instances.values()]) await window.close();
    });
  }
  await gm.reload();
  await gm.page.locator(".bh-launcher").waitFor();
  const [listed, parsed] = await gm.page.evaluate(() => [tables.finished().length, slotsParsed]);
  const opened = await gm.page.evaluate(() => tables.get(tables.finished()[0].entry.id) && slotsParsed);
  await night.end();
  rmSync(out, { recursive: true });
  report(`Tables parsed in opening a world with ${listed} finished ones`, parsed);
  report("  After one of them is opened", opened);
}

async function heapOf({ page }) {
  // Foundry's own chat log grows too, and is not what is measured.
  await page.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));
  const session = await page.context().newCDPSession(page);
  // The DOM's heap is swept after a collection returns, so one alone leaves garbage in the count.
  for (let pass = 0; pass < 4; pass++) {
    await session.send("HeapProfiler.collectGarbage");
    await page.waitForTimeout(500);
  }
  const { usedSize, embedderHeapUsedSize = 0 } = await session.send("Runtime.getHeapUsage");
  await session.detach();
  return usedSize + embedderHeapUsedSize;
}

/** Each time it opens whatever Shift+B leads to, and an Actor's sheet if there is one. */
async function openAndClose({ page }, count) {
  for (let opened = 0; opened < count;) {
    await page.keyboard.press("Shift+B");
    await page.locator(".application.black-hand").first().waitFor();
    opened += await page.evaluate(async () => {
      await game.actors.contents[0]?.sheet.render({ force: true });
      const windows = [...foundry.applications.instances.values()];
      for (const window of windows) await window.close();
      return windows.length;
    });
  }
}

/** On the referee's tab, which does the most. A game that ends is followed by another. */
export async function heapGrowth(browser, report, drivers) {
  for (const driver of drivers) {
    const night = await Night.start(browser);
    const seats = [await night.join("Gamemaster", { prepare: NAME_HELPER })];
    const [gm] = seats;
    while (seats.length <= driver.players)
      seats.push(await night.join(`Player ${seats.length}`, { prepare: UNPAINTED }));
    await driver.prepare?.(gm);
    const { pick } = seeded(5);
    let table = null;
    const play = async (moves) => {
      for (let left = moves; left > 0;) {
        table ??= await startGame(driver, gm);
        for (const { page } of seats) await page.waitForFunction((id) => game.journal.has(id), table);
        left -= await playAtRandom(driver, seats, table, left, pick);
        if (left > 0) table = null;
      }
    };
    await play(EARLY_MOVES);
    const early = await heapOf(gm);
    await play(MOVES - EARLY_MOVES);
    await openAndClose(gm, WINDOWS);
    const growth = ((await heapOf(gm)) - early) / 1e6;
    await night.end();
    report(`Heap growth in MB by ${MOVES} moves and ${WINDOWS} windows, ${driver.id}`, growth.toFixed(1));
  }
}
