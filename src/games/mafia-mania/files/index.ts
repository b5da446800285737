// Card sets as files. Nothing here touches Foundry, so the command reads a file as the game does.
import { checkSet } from "../../../rules/mafia-mania/card-set.ts";
import type { Card } from "../../../rules/mafia-mania/cards.ts";
import { readCsv } from "./csv.ts";
import type { Read } from "./faults.ts";
import { NUMBER_COLUMNS } from "./row.ts";

export { writeCsv } from "./csv.ts";

export const MAX_BYTES = 1_000_000;

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xff && second === 0xfe ? "utf-16le" : "utf-8";
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node read this encoding as Latin-1, and lose € and curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Converters from CSV write every number as text. */
function unquoteNumbers(key: string, value: unknown): unknown {
  const isQuoted = NUMBER_COLUMNS.includes(key) && typeof value === "string" && /^\d+$/.test(value);
  return isQuoted ? Number(value) : value;
}

function readJson(text: string): Read<Card[]> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text, unquoteNumbers);
  } catch (error) {
    return { ok: false, fault: "notJson", value: (error as Error).message.replaceAll(/\s+/g, " ") };
  }
  return checkSet(parsed);
}

/** Reads a CSV or JSON file, whatever its name, and gives the whole set or its first fault. */
export function readCardFile(bytes: Uint8Array): Read<Card[]> {
  if (bytes.length > MAX_BYTES) return { ok: false, fault: "tooLarge" };
  const text = decode(bytes);
  if (text.includes("\0")) return { ok: false, fault: "notText" };
  if (!text.trim()) return { ok: false, fault: "empty" };
  // A spreadsheet's title may open with a bracket too, but then a letter follows.
  return /^\s*(?:\{|\[(?!\p{L}))/u.test(text) ? readJson(text) : readCsv(text);
}

export function writeJson(cards: readonly Card[]): string {
  return `[\n${cards.map((card) => `  ${JSON.stringify(card)}`).join(",\n")}\n]\n`;
}
