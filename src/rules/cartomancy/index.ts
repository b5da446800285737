export { creationBudget } from "./creation.ts";
export { absorbDamage } from "./damage.ts";
export { game } from "./game.ts";
export { cyberVisit, inhumanityLimit, kataCost, spellCost } from "./powers/costs.ts";
export { oracleOdds, readFate, readOutcome } from "./readers.ts";

export type { Card, Suit } from "./cards.ts";
export type { Budget, BudgetInput } from "./creation.ts";
export type { Absorbed, DamageInput } from "./damage.ts";
export type { Event } from "./events.ts";
export type { Fate } from "./fate.ts";
export type { Grade, Trump } from "./grades.ts";
export type { Move } from "./moves/schema.ts";
export type { Odds } from "./odds.ts";
export type { Humanity, SpellCost, SpellInput, VisitInput } from "./powers/costs.ts";
export type { FateInput, OddsInput, Outcome, OutcomeInput } from "./readers.ts";
export type { Settings } from "./settings.ts";
export type { State } from "./state.ts";
export type { View } from "./view.ts";
