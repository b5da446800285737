import { parseArgs } from "node:util";
import type { PackageKind } from "../practice/common/protocol.ts";
import { install } from "./install.ts";

const USAGE = `Usage: black-hand install <Foundry data folder> [--as module|system]

Installs Black Hand into Foundry VTT. The folder is the User Data Path in Foundry's configuration.
An earlier copy is moved aside, and nothing is deleted.

  --as module|system   The module plays in any world, and the system makes worlds of its own (module)
  -h, --help           Show this text`;

const NEXT_STEP = {
  module: "Restart Foundry, and enable Black Hand under Manage Modules.",
  system: "Restart Foundry, and create a world with the Black Hand system.",
};

/** Runs `black-hand install`, and returns what to print. `zipOf` finds a build. */
export function installCommand(args: string[], zipOf: (kind: PackageKind) => string): string {
  const options = {
    as: { type: "string", default: "module" },
    help: { type: "boolean", short: "h" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const unknown = Object.keys(values).find((flag) => !Object.hasOwn(options, flag));
  if (unknown) throw new Error(`Unknown flag --${unknown}. Run black-hand install --help for the list.`);
  if (values.help) return USAGE;

  const [dataFolder, extra] = positionals;
  const kind = values.as;
  if (kind !== "module" && kind !== "system") throw new Error("--as must be module or system.");
  if (!dataFolder) throw new Error("Name Foundry's data folder: black-hand install <folder>.");
  if (extra !== undefined)
    throw new Error(`Unexpected argument "${extra}". Put a path with spaces in quotes.`);

  const { folder, version, changed, earlier } = install(zipOf(kind), kind, dataFolder);
  if (!changed) return `Black Hand ${version} is already in ${folder}.`;
  const kept = earlier ? [`The earlier copy is kept in ${earlier}.`] : [];
  return [`Installed Black Hand ${version} in ${folder}.`, ...kept, NEXT_STEP[kind]].join("\n");
}
