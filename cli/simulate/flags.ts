import { parseArgs } from "node:util";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../src/rules/mafia-mania/settings.ts";

export const USAGE = `Usage: black-hand simulate [flags]

Plays Mafia Mania between bots of the middle strength, and reports how a card set is balanced.

  --cards FILE   A card set as CSV or JSON (the standard cards)
  --games N      How many games to play (500)
  --players N    Players in each game, ${MIN_PLAYERS} to ${MAX_PLAYERS} (4)
  --seed N       The same seed gives the same games (1)
  -h, --help     Show this text`;

export interface Flags {
  cards: string | undefined;
  games: number;
  players: number;
  seed: number;
}

const OPTIONS = {
  cards: { type: "string" },
  games: { type: "string", default: "500" },
  players: { type: "string", default: "4" },
  seed: { type: "string", default: "1" },
  help: { type: "boolean", short: "h" },
} as const;

function numberWithin(flag: string, text: string, lowest: number, highest: number): number {
  if (/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest) return Number(text);
  throw new Error(`--${flag} must be a whole number from ${lowest} to ${highest}, not "${text}".`);
}

/** Throws an error that names whatever is wrong with the command line. */
export function parseFlags(args: string[]): Flags | "help" {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.help) return "help";
  if (values.cards === "") throw new Error("--cards must name a file.");
  return {
    cards: values.cards,
    games: numberWithin("games", values.games, 1, 1_000_000),
    players: numberWithin("players", values.players, MIN_PLAYERS, MAX_PLAYERS),
    seed: numberWithin("seed", values.seed, 0, 2 ** 32 - 1),
  };
}
