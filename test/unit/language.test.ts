import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import words from "../../lang/en.json";
import manifest from "../../module.json";
import { CAMPAIGNS, VULNERABILITIES } from "../../src/content/cartomancy/powers/campaigns.ts";
import { COMMAND_FAULTS } from "../../src/games/cartomancy/command-parser.ts";
import { SHORTHAND_FAULTS } from "../../src/games/cartomancy/foe-shorthand.ts";
import { SUITED_CARDS } from "../../src/rules/cartomancy/cards.ts";
import { CONDITIONS } from "../../src/rules/cartomancy/conditions.ts";
import { NOTES } from "../../src/rules/cartomancy/events.ts";
import { MANOEUVRES } from "../../src/rules/cartomancy/fight/fight.ts";
import { quirkFor } from "../../src/rules/cartomancy/fight/quirks.ts";
import { VICTIMS } from "../../src/rules/cartomancy/fight/round.ts";
import { RULES } from "../../src/rules/cartomancy/moves/index.ts";
import { FACTORS } from "../../src/rules/cartomancy/powers/costs.ts";
import { BONDS, MAGNITUDES, POWER_KINDS } from "../../src/rules/cartomancy/powers/power.ts";
import { REFUSALS } from "../../src/rules/cartomancy/refusals.ts";
import { CHOICES, SWITCHES } from "../../src/rules/cartomancy/settings.ts";

const lookUp = (key) => key.split(".").reduce((group, part) => group?.[part], words);
const missing = (keys) => keys.filter((key) => lookUp(key) === undefined);

const sourcesIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /\.(ts|hbs)$/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8")),
  );
const found = (sources, pattern) =>
  sources.flatMap((source) => [...source.matchAll(pattern)].map(([, key]) => key));

test("every key written in the source has words", () => {
  const own = readdirSync("src/games").flatMap((game) =>
    found(sourcesIn(`src/games/${game}`), /\bt(?:Count)?\(\s*"([\w.-]+)"/g).map(
      (key) => `BLACKHAND.${game}.${key}`,
    ),
  );
  const keys = [...found(sourcesIn("src", "templates"), /["'](BLACKHAND\.[\w.-]+)["']/g), ...own];
  expect(keys.length).toBeGreaterThan(100);
  expect(missing(keys)).toEqual([]);
});

test("every name that the rules can give has words", () => {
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
    ...SHORTHAND_FAULTS.map((fault) => `shorthand.${fault}`),
    ...Object.keys(VICTIMS).map((kind) => `entry.${kind}`),
    ...NOTES.map((note) => `note.${note}`),
    ...CONDITIONS.map((kind) => `condition.${kind}`),
    ...SUITED_CARDS.map((card) => `quirk.${quirkFor(card).key}`),
    ...MANOEUVRES.flatMap((does) => [`manoeuvre.${does}`, `tactic.${does}`]),
    ...POWER_KINDS.flatMap((kind) => ["kind", "own", "about"].map((group) => `powers.${group}.${kind}`)),
    ...FACTORS.flatMap((factor) => ["name", 0, 1, 2].map((step) => `powers.factor.${factor}.${step}`)),
    ...BONDS.map((bond) => `powers.bond.${bond}`),
    ...MAGNITUDES.map((magnitude) => `powers.magnitude.${magnitude}`),
    ...Object.keys(CAMPAIGNS).map((name) => `powers.campaign.${name}`),
    ...Object.keys(VULNERABILITIES).map((name) => `temptation.theme.${name}`),
    ...Object.keys({ ...SWITCHES, ...CHOICES }).map((name) => `setting.${name}`),
  ];
  expect(missing([...types, ...keys.map((key) => `BLACKHAND.cartomancy.${key}`)])).toEqual([]);
});
