import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BROKEN_REFEREES, buildBroken } from "../chaos/broken-referees.ts";
import { chaosRun } from "../chaos/run.ts";
import { DRIVERS } from "../support/drivers.ts";

const FAULTS = 1000;
const FAULTS_A_NIGHT = 125;
const FAULTS_TO_CATCH = 500;

/** At least 1,000 faults, over nights that take turns in game, build and generation. Resolves to whether all held. */
export async function chaos(browser, report, drivers) {
  const counts = {};
  let [total, acknowledged, broken] = [0, 0, 0];
  for (let seed = 0; total < FAULTS; seed++) {
    const driver = drivers[seed % drivers.length];
    const world = { as: seed % 2 ? "module" : "system", generation: seed % 4 < 2 ? 14 : 13 };
    const night = await chaosRun(browser, driver, { seed: 100 + seed, faults: FAULTS_A_NIGHT, ...world });
    const problems = [night.violation ?? [], night.crashes].flat();
    report(`  ${driver.id}, seed ${100 + seed}: ${night.total} faults`, problems.join("; ") || "all held");
    for (const [kind, count] of Object.entries(night.faults)) counts[kind] = (counts[kind] ?? 0) + count;
    total += night.total;
    acknowledged += night.acknowledged;
    broken += problems.length;
  }
  report(`Promises broken in ${total} faults and ${acknowledged} acknowledged moves`, broken);
  report("  Faults by kind", JSON.stringify(counts));
  return broken === 0;
}

/** Resolves to whether the run caught each referee that was broken on purpose. */
export async function brokenReferees(browser, report) {
  let missed = 0;
  for (const [name, { game }] of Object.entries(BROKEN_REFEREES)) {
    const driver = DRIVERS.find(({ id }) => id === game);
    const out = mkdtempSync(join(tmpdir(), "black-hand-broken-"));
    const packageZip = await buildBroken(name, out);
    const { violation, total } = await chaosRun(browser, driver, {
      seed: 7,
      faults: FAULTS_TO_CATCH,
      packageZip,
    });
    rmSync(out, { recursive: true });
    report(`A referee that ${name}`, `${violation ?? "NOT CAUGHT"}, after ${total} faults`);
    missed += Number(!violation);
  }
  return missed === 0;
}
