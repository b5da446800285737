import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { DIST, temporaryFolder, zipFixture } from "./fixture.ts";

// The command is copied beside a fixture zip, so that these tests need no build of the real package.
let folder, command;
beforeAll(() => {
  folder = temporaryFolder();
  command = join(folder, "dist/cli/index.js");
  for (const name of ["cli", "practice"])
    cpSync(join(DIST, name), join(folder, "dist", name), { recursive: true });
  symlinkSync(join(DIST, "../node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  zipFixture(join(folder, "dist/black-hand.zip"), { kind: "module" });
});
afterAll(() => rmSync(folder, { recursive: true }));

const run = (flags) =>
  spawnSync(process.execPath, [command, ...flags.split(" ")], {
    cwd: folder,
    encoding: "utf8",
    timeout: 20_000,
  });

test("--help lists the flags", () => {
  expect(run("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--generation 13|14") });
});

test.each([
  ["--port 70000", '--port must be a whole number from 0 to 65535, not "70000"'],
  ["--port", "--port"],
  ["--delay soon", '--delay must be a whole number from 0 to 60000, not "soon"'],
  ["--as world", '--as must be system or module, not "world"'],
  ["--generation 12", '--generation must be 13 or 14, not "12"'],
  ["--colour", "Unknown flag --colour"],
  ["dance", 'Unknown command "dance"'],
  ["--port 0", "black-hand-system.zip is missing"],
])("%s fails and says why", (flags, message) => {
  expect(run(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test("serves what the flags ask for, holds its port and stops on a signal", async () => {
  const flags = "practice --port 0 --as module --generation 13 --prefix vtt".split(" ");
  const child = spawn(process.execPath, [command, ...flags], { cwd: folder });
  onTestFinished(() => void child.kill());
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\/vtt\//.exec(String(await once(child.stdout, "data")));

  expect(await (await fetch(address)).text()).toContain("loaded as a module, imitating generation 13");
  expect(existsSync(join(folder, ".practice/module-world.jsonl"))).toBe(true);
  expect(run(`--as module --port ${port}`).stderr).toContain(`Port ${port} is already in use`);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});
