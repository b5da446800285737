import { expect, test } from "vitest";
import { BROKEN_REFEREES } from "../../chaos/broken-referees.ts";
import { memoryHost } from "../../chaos/memory-host.ts";
import { chaosRun } from "../../chaos/run.ts";
import { DRIVERS } from "../../support/drivers.ts";

async function run(driver, { seed = 1, faults, everyKind, ...options }) {
  const host = await memoryHost({ seed, ...options });
  const result = await chaosRun(host, driver, { seed, faults, everyKind });
  return { ...result, world: JSON.stringify(host.night.world.data), endedAt: host.now() };
}

test.each(DRIVERS)("$id keeps every promise under faults", async (driver) => {
  const result = await run(driver, { faults: 120, everyKind: driver === DRIVERS[0] });
  expect(result).toMatchObject({ violation: null, crashes: [] });
});

test("a seed replays exactly, and another seed does not", async () => {
  const play = (seed) => run(DRIVERS[0], { seed, faults: 20 });
  const [first, again, other] = [await play(2), await play(2), await play(3)];
  expect(again).toEqual(first);
  expect(other.world).not.toBe(first.world);
});

test("a referee that is broken on purpose is caught", async () => {
  const { game, change } = BROKEN_REFEREES["does not catch up after a dropped link"];
  const driver = DRIVERS.find(({ id }) => id === game);
  expect((await run(driver, { faults: 500, change })).violation).toMatch(/disagree|lost|never|old/);
});
