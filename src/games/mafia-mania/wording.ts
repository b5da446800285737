import { packagePath } from "../../foundry/build.ts";
import { say, type Words } from "../../foundry/text.ts";

export const GAME = "mafia-mania";

/** Words one of Mafia Mania's own keys. */
export function word(key: string, words?: Words): string {
  return say(`BLACKHAND.${GAME}.${key}`, words);
}

/** Picks between a key's `one` and `other` forms. */
export function wordCount(key: string, count: number, words: Words = {}): string {
  return word(`${key}.${count === 1 ? "one" : "other"}`, { count, ...words });
}

export function money(amount: number): string {
  return word("money", { amount });
}

export function artPath(name: string): string {
  return packagePath(`assets/${GAME}/${name}.svg`);
}
