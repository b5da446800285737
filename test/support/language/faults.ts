// Holds the keys that the source names against a language file.
import { ANY_NUMBER, ANY_WORD, isExact } from "./key-patterns.ts";
import { gameOf, type KeyUse, type Reading } from "./key-uses.ts";

export type Faults = Record<"missing" | "unused" | "unsupplied" | "surplus", string[]>;

interface Allowances {
  /** Keys and groups that a type allows but play never gives. Gaps in them are no fault. */
  sparse?: string[];
  /** Words that the source makes without spelling them out. */
  madeWords?: readonly string[];
}

const ENGLISH_FORMS = ["one", "other"];

export function flattened(group: object, prefix = ""): [string, string][] {
  return Object.entries(group).flatMap(([name, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + name, value]] : flattened(value, `${prefix}${name}.`),
  );
}

function placeholdersOf(text = ""): string[] {
  return [...text.matchAll(/\{([^}]+)\}/g)].map(([, name]) => name);
}

function expressionOf(pattern: string): RegExp {
  const literal = pattern.replaceAll(/[^\w*#-]/g, "\\$&");
  return new RegExp(`^${literal.replaceAll(ANY_WORD, "([^.]+)").replaceAll(ANY_NUMBER, "-?\\d+")}$`);
}

export function faultsOf(
  { uses, vocabulary }: Reading,
  language: object,
  { sparse = [], madeWords = [] }: Allowances = {},
): Faults {
  const texts = new Map(flattened(language).filter(([key]) => key.startsWith("BLACKHAND.")));
  const games = new Set([...vocabulary.keys()].map(gameOf));

  /** A game's key must be spelt in that game's source, and any other key anywhere. */
  function isSpelt(word: string, key: string): boolean {
    const [, owner] = key.split(".");
    const mayName = (path: string): boolean => !games.has(owner) || (gameOf(path) ?? owner) === owner;
    return (
      madeWords.includes(word) || [...vocabulary].some(([path, words]) => words.has(word) && mayName(path))
    );
  }

  function keysOf(pattern: string): string[] {
    if (isExact(pattern)) return texts.has(pattern) ? [pattern] : [];
    const expression = expressionOf(pattern);
    const isOfAnyGame = pattern.split(".")[1] === ANY_WORD;
    return [...texts.keys()].filter((key) => {
      const words = expression.exec(key)?.slice(1);
      return words?.every((word) => isSpelt(word, key)) && (!isOfAnyGame || games.has(words[0]));
    });
  }

  const faults: Faults = { missing: [], unused: [], unsupplied: [], surplus: [] };
  const worded = new Set<string>();
  // A wildcard may match a neighbour that it never gives. That is a fault only if no other call words it.
  const suspects: { key: string; fault: string }[] = [];
  const reached = new Set<string>();

  function check({ where, patterns, words, isCounted }: KeyUse): void {
    const supplied = isCounted ? [...words, "count"] : words;
    const wanted = isCounted
      ? patterns.flatMap((each) => ENGLISH_FORMS.map((form) => `${each}.${form}`))
      : patterns;
    const matches = wanted.map((pattern) => ({ pattern, keys: keysOf(pattern) }));
    const needed = matches.flatMap(({ keys }) => keys.flatMap((key) => placeholdersOf(texts.get(key))));
    const reachesAny = matches.some(({ keys }) => keys.length > 0);

    for (const { pattern, keys } of matches) {
      const mayLack =
        reachesAny && patterns.length > 1 && sparse.some((group) => `${pattern}.`.startsWith(`${group}.`));
      if (keys.length === 0 && !mayLack) faults.missing.push(`${where} ${pattern}`);
      for (const key of keys) {
        reached.add(key);
        const lacking = placeholdersOf(texts.get(key)).filter((name) => !supplied.includes(name));
        const fault = `${where} ${key} {${lacking.join("} {")}}`;
        if (lacking.length === 0) worded.add(key);
        else if (isExact(pattern)) faults.unsupplied.push(fault);
        else suspects.push({ key, fault });
      }
    }
    const surplus = reachesAny ? [...new Set(words)].filter((word) => !needed.includes(word)) : [];
    faults.surplus.push(...surplus.map((word) => `${where} {${word}}`));
  }

  uses.forEach(check);
  faults.unsupplied.push(...suspects.filter(({ key }) => !worded.has(key)).map(({ fault }) => fault));
  faults.unused.push(...[...texts.keys()].filter((key) => !reached.has(key)));
  return faults;
}
