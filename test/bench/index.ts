import { cpus } from "node:os";
import { launchChromium } from "../../tools/chromium.ts";
import { Night } from "../support/night.ts";
import { brokenReferees, chaos } from "./chaos.ts";
import { finishedTables, heapGrowth, scriptAtStart } from "./footprint.ts";

const DELAY_MS = 100;
const CLICKS = 21;
const SAMPLE = 200;
const LONG_HISTORY = 2000;

const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];
const report = (measure, value) => console.log(`${measure.padEnd(64)} ${value}`);

/** From a player's click until the last of six windows shows the move. */
async function clickToScreens(browser) {
  const night = await Night.start(browser, { delay: DELAY_MS });
  const seats = await night.seatParty(["Ada", "Bruno", "Cleo", "Dino", "Elsa"]);
  const [gm, ada] = seats;
  await gm.macro("play", { type: "open", trump: "hearts", bid: 2 });
  const firstWrite = night.server.writes.length;
  const times = [];
  for (let click = 1; click <= CLICKS; click++) {
    for (const { page } of seats) {
      await page.evaluate((text) => {
        const frame = document.querySelector(".bh-table");
        globalThis.shown = new Promise((resolve) => {
          const watcher = new MutationObserver(() => {
            if (!frame.textContent.includes(text)) return;
            watcher.disconnect();
            resolve(Date.now());
          });
          watcher.observe(frame, { childList: true, subtree: true });
        });
      }, `Duels: damage +${click},`);
    }
    const clickedAt = await ada.button(/^Duel/).evaluate((button) => [Date.now(), button.click()][0]);
    times.push(
      Math.max(...(await Promise.all(seats.map(({ page }) => page.evaluate(() => shown))))) - clickedAt,
    );
  }
  const commits = night.server.writes
    .slice(firstWrite)
    .filter(({ documentName }) => documentName === "JournalEntry");
  await night.end();
  report(
    "Click to six screens, over the floor of four one-way trips",
    (median(times) / (4 * DELAY_MS)).toFixed(2),
  );
  report("Writes that a move waits for", (commits.length / CLICKS).toFixed(2));
}

async function costOfMoves(night, gm, count) {
  const firstWrite = night.server.writes.length;
  const time = await gm.page.evaluate(
    async ([table, moves]) => {
      const start = performance.now();
      for (let move = 0; move < moves; move++) {
        const close = blackHand.legalMoves(table).find(({ type }) => type === "close");
        const { ok } = await blackHand.play(table, close ?? { type: "open", trump: "clubs", bid: 2 });
        if (!ok) throw new Error("A move was refused");
        // Foundry's own chat log grows too, and is not what is measured.
        if (close) await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      }
      return performance.now() - start;
    },
    [night.table, count],
  );
  return { time, bytes: night.server.writes.slice(firstWrite).reduce((sum, { bytes }) => sum + bytes, 0) };
}

async function costWithHistory(browser) {
  const night = await Night.start(browser);
  const [gm] = await night.seatParty();
  await costOfMoves(night, gm, 100);
  const early = await costOfMoves(night, gm, SAMPLE);
  await costOfMoves(night, gm, LONG_HISTORY);
  const late = await costOfMoves(night, gm, SAMPLE);
  await night.end();
  report(
    `Time for a move after ${LONG_HISTORY} more, over that at the start`,
    (late.time / early.time).toFixed(2),
  );
  report(
    `Bytes for a move after ${LONG_HISTORY} more, over those at the start`,
    (late.bytes / early.bytes).toFixed(2),
  );
}

const MEASURES = {
  scriptAtStart,
  clickToScreens,
  costWithHistory,
  finishedTables,
  heapGrowth,
  chaos,
  brokenReferees,
};
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown)
  throw new Error(`There is no measure "${unknown}". They are: ${Object.keys(MEASURES).join(", ")}.`);

const browser = await launchChromium();
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
for (const name of asked.length > 0 ? asked : Object.keys(MEASURES)) {
  if ((await MEASURES[name](browser, report)) === false) process.exitCode = 1;
}
await browser.close();
