import { parseArgs } from "node:util";
import type { PackageKind } from "../practice/common/protocol.ts";

export const USAGE = `Usage: black-hand [practice] [flags]
       black-hand install <Foundry data folder> [--as module|system]

Runs the practice table: a stand-in for Foundry VTT that plays Black Hand in your browser.

  --port N             Port to listen on, or 0 for any free one (30000)
  --data DIR           Folder that worlds are saved in (.practice)
  --as system|module   Which build to load (system)
  --generation 13|14   Which Foundry generation to imitate (14)
  --delay MS           Network delay each way, for every client (0)
  --prefix PATH        Route prefix to serve under (none)
  -h, --help           Show this text`;

interface Flags {
  port: number;
  dataDir: string;
  kind: PackageKind;
  generation: 13 | 14;
  delay: number;
  prefix: string;
}

const HIGHEST_PORT = 65_535;
const LONGEST_DELAY = 60_000;

function wholeNumber(flag: string, text: string, highest: number): number {
  if (/^\d+$/.test(text) && Number(text) <= highest) return Number(text);
  throw new Error(`--${flag} must be a whole number from 0 to ${highest}, not "${text}".`);
}

function oneOf<Choice extends string | number>(flag: string, text: string, choices: Choice[]): Choice {
  const choice = choices.find((candidate) => String(candidate) === text);
  if (choice === undefined) throw new Error(`--${flag} must be ${choices.join(" or ")}, not "${text}".`);
  return choice;
}

/** Reads the command line, throwing an error that names whatever is wrong with it. */
export function parseFlags(args: string[]): Flags | "help" {
  const options = {
    port: { type: "string", default: "30000" },
    data: { type: "string", default: ".practice" },
    as: { type: "string", default: "system" },
    generation: { type: "string", default: "14" },
    delay: { type: "string", default: "0" },
    prefix: { type: "string", default: "" },
    help: { type: "boolean", short: "h" },
  } as const;

  // Node's own message for an unknown flag goes on to give advice that does not apply here.
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option" && !Object.hasOwn(options, token.name)) {
      throw new Error(`Unknown flag ${token.rawName}. Run black-hand --help for the list.`);
    }
  }
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (values.help) return "help";

  const [command = "practice", extra] = positionals;
  if (command !== "practice")
    throw new Error(`Unknown command "${command}". Run black-hand --help for usage.`);
  if (extra !== undefined) throw new Error(`Unexpected argument "${extra}".`);
  if (values.data === "") throw new Error("--data must name a folder.");
  return {
    port: wholeNumber("port", values.port, HIGHEST_PORT),
    dataDir: values.data,
    kind: oneOf<PackageKind>("as", values.as, ["system", "module"]),
    generation: oneOf<13 | 14>("generation", values.generation, [13, 14]),
    delay: wholeNumber("delay", values.delay, LONGEST_DELAY),
    prefix: values.prefix,
  };
}
