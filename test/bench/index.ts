import { cpus } from "node:os";
import { launchChromium } from "../../tools/chromium.ts";
import { DRIVERS } from "../support/drivers.ts";
import { brokenReferees, chaos } from "./chaos.ts";
import { clickToScreens } from "./clicks.ts";
import { finishedTables, heapGrowth, scriptAtStart } from "./footprint.ts";
import { growth } from "./growth.ts";
import { costWithHistory } from "./long-games.ts";

const report = (measure, value) => console.log(`${measure.padEnd(68)} ${value}`);

const MEASURES = {
  scriptAtStart,
  clickToScreens,
  costWithHistory,
  growth,
  finishedTables,
  heapGrowth,
  chaos,
  brokenReferees,
};
const words = process.argv.slice(2);
const games = DRIVERS.filter(({ id }) => words.includes(id));
const asked = words.filter((word) => !games.some(({ id }) => id === word));
const unknown = asked.find((name) => !Object.hasOwn(MEASURES, name));
if (unknown)
  throw new Error(`There is no measure "${unknown}". They are: ${Object.keys(MEASURES).join(", ")}.`);

const browser = await launchChromium();
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`);
for (const name of asked.length > 0 ? asked : Object.keys(MEASURES)) {
  if ((await MEASURES[name](browser, report, games.length > 0 ? games : DRIVERS)) === false)
    process.exitCode = 1;
}
await browser.close();
