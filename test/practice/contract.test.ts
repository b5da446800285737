import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { launchChromium } from "../../tools/chromium.ts";
import { applicationChecks } from "./checks/applications.ts";
import { cardChecks } from "./checks/cards.ts";
import { coreChecks } from "./checks/core.ts";
import { documentChecks } from "./checks/documents.ts";
import { statusChecks } from "./checks/statuses.ts";
import { tokenChecks } from "./checks/tokens.ts";
import { openTable } from "./harness.ts";

const CHECKS = [
  ...coreChecks,
  ...documentChecks,
  ...cardChecks,
  ...applicationChecks,
  ...tokenChecks,
  ...statusChecks,
];

let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

describe.each([
  { kind: "system", generation: 14, prefix: "" },
  { kind: "module", generation: 13, prefix: "/under/here" },
])("as a $kind in v$generation", (options) => {
  let table, page;
  beforeAll(async () => {
    table = await openTable(browser, options);
    page = await table.sit("Gamemaster");
  });
  afterAll(() => table.close());

  for (const { name, source, run, expected, logs = [], generation } of CHECKS) {
    if (generation && generation !== options.generation) continue;
    test(name, async () => {
      // A method's text is not an expression on its own, so it is put back in an object.
      const text = /^(async )?run\(/.test(String(run)) ? `({ ${run} }).run` : String(run);
      const result = await page.evaluate(`(${text})(fixture)`);
      expect(result, source).toEqual(expected);
      expect(table.errors.splice(0)).toEqual(logs.map((pattern) => expect.stringMatching(pattern)));
    });
  }
});
