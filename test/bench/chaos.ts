import { BROKEN_REFEREES } from "../chaos/broken-referees.ts";
import { memoryHost } from "../chaos/memory-host.ts";
import { chaosRun } from "../chaos/run.ts";
import { DRIVERS } from "../support/drivers.ts";

const FAULTS = 10_000;
const FAULTS_A_NIGHT = 125;
const FAULTS_TO_CATCH = 2000;

/** Seeds take turns in game, build and generation. */
async function playNight(seed, driver, change) {
  const world = { as: seed % 2 ? "module" : "system", generation: seed % 4 < 2 ? 14 : 13 };
  const night = await chaosRun(await memoryHost({ seed, change, ...world }), driver, {
    seed,
    faults: FAULTS_A_NIGHT,
  });
  return { ...night, problems: [night.violation ?? [], night.crashes].flat() };
}

/** At least 10,000 faults, or with `SEED` set that one night again. Resolves to whether all held. */
export async function chaos(_browser, report, drivers) {
  const counts = {};
  const only = process.env.SEED;
  let [total, acknowledged, broken] = [0, 0, 0];
  for (let seed = Number(only ?? 0); total < (only ? 1 : FAULTS); seed++) {
    const driver = drivers[seed % drivers.length];
    const night = await playNight(seed, driver);
    if (night.problems.length > 0) report(`  ${driver.id}, seed ${seed}`, night.problems.join("; "));
    for (const [kind, count] of Object.entries(night.faults)) counts[kind] = (counts[kind] ?? 0) + count;
    total += night.total;
    acknowledged += night.acknowledged;
    broken += night.problems.length;
  }
  report(`Promises broken in ${total} faults and ${acknowledged} acknowledged moves`, broken);
  report("  Faults by kind", JSON.stringify(counts));
  return broken === 0;
}

/** Resolves to whether the run caught each referee that was broken on purpose. */
export async function brokenReferees(_browser, report) {
  let missed = 0;
  for (const [name, { game, change }] of Object.entries(BROKEN_REFEREES)) {
    const driver = DRIVERS.find(({ id }) => id === game);
    let [total, violation] = [0, null];
    for (let seed = 0; !violation && total < FAULTS_TO_CATCH; seed++) {
      const night = await playNight(seed, driver, change);
      total += night.total;
      ({ violation } = night);
    }
    report(`A referee that ${name}`, `${violation ?? "NOT CAUGHT"}, after ${total} faults`);
    missed += Number(!violation);
  }
  return missed === 0;
}
