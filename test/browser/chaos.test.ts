import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../tools/chromium.ts";
import { chaosRun } from "../chaos/run.ts";
import { DRIVERS } from "../support/drivers.ts";

const FAULTS = 36;

// The games share the faults between them, so that another game does not lengthen the run.
test.each(DRIVERS)("$id keeps every promise under faults", async (driver) => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const everyKind = driver === DRIVERS[0];
  const result = await chaosRun(browser, driver, { seed: 1, faults: FAULTS / DRIVERS.length, everyKind });
  expect(result).toMatchObject({ violation: null, crashes: [] });
});
