#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf } from "../practice/common/objects.ts";
import { startPractice } from "../practice/server/index.ts";
import { parseFlags, USAGE } from "./flags.ts";
import { installCommand } from "./install-command.ts";

/** This file runs as `dist/cli/index.js`. */
const DIST = join(import.meta.dirname, "..");
const ZIPS = { system: "black-hand-system.zip", module: "black-hand.zip" };

function zipOf(kind: keyof typeof ZIPS): string {
  const zip = join(DIST, ZIPS[kind]);
  if (!existsSync(zip)) throw new Error(`${zip} is missing. Build it with npm run build.`);
  return zip;
}

async function run(args: string[]): Promise<void> {
  if (args[0] === "install") return console.log(installCommand(args.slice(1), zipOf));
  const flags = parseFlags(args);
  if (flags === "help") return console.log(USAGE);

  const { kind, ...options } = flags;
  const packageZip = zipOf(kind);
  const practice = await startPractice({ ...options, packageZip, clientDir: join(DIST, "practice") });
  console.log(`The practice table is ready at ${practice.url}/`);
  console.log(`Worlds are saved in ${resolve(options.dataDir)}. Press Ctrl+C to stop.`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void practice.close());
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(`black-hand: ${messageOf(error)}`);
  process.exitCode = 1;
}
