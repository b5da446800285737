/**
 * One behaviour of Foundry that a package may rely on. `run` is evaluated in a GM's page and uses only
 * Foundry's API and the fixture package, so it means the same thing in Foundry itself.
 */
export interface Check {
  name: string;
  /** Where the behaviour is described in public, or `ASSUMED`. */
  source: string;
  run(fixture): unknown;
  expected: unknown;
  /** The only generation that it holds for. */
  generation?: 13 | 14;
  /** The console errors that the check provokes on the practice table. */
  logs?: RegExp[];
}

export const ASSUMED = "unconfirmed: assumed";

export const types = (path) => `@league-of-foundry-developers/foundry-vtt-types, src/foundry/${path}.d.mts`;
export const typesV14 = (path) => `${types(path)}, on the branch client-root`;
export const issue = (number) => `https://github.com/foundryvtt/foundryvtt/issues/${number}`;
export const site = (path) => `https://foundryvtt.com/${path}`;
