import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import words from "../../lang/en.json";
import manifest from "../../module.json";
import { COMMAND_FAULTS } from "../../src/games/cartomancy/command-parser.ts";
import { RULES } from "../../src/rules/cartomancy/moves/index.ts";
import { REFUSALS } from "../../src/rules/cartomancy/refusals.ts";

const lookUp = (key) => key.split(".").reduce((group, part) => group?.[part], words);
const missing = (keys) => keys.filter((key) => lookUp(key) === undefined);

const sources = ["src", "templates"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, "utf8")),
);
const found = (pattern) => sources.flatMap((source) => [...source.matchAll(pattern)].map(([, key]) => key));

test("every key written in the source has words", () => {
  const own = found(/\bt(?:Count)?\(\s*"([\w.-]+)"/g).map((key) => `BLACKHAND.cartomancy.${key}`);
  const keys = [...found(/["'](BLACKHAND\.[\w.-]+)["']/g), ...own];
  expect(keys.length).toBeGreaterThan(100);
  expect(missing(keys)).toEqual([]);
});

test("every refusal, move, command fault and document type has words", () => {
  const types = Object.entries(manifest.documentTypes).flatMap(([document, own]) =>
    Object.keys(own).flatMap((type) => [
      `TYPES.${document}.${type}`,
      `TYPES.${document}.${manifest.id}.${type}`,
    ]),
  );
  const keys = [
    ...REFUSALS.map((refusal) => `refused.${refusal}`),
    ...RULES.map(({ type }) => `move.${type}`),
    ...COMMAND_FAULTS.map((fault) => `command.fault.${fault}`),
  ];
  expect(missing([...types, ...keys.map((key) => `BLACKHAND.cartomancy.${key}`)])).toEqual([]);
});
