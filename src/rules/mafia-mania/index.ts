export { game } from "./game.ts";
export { bribeDue, expectedIncome, legalBuilds, settleIncome } from "./readers.ts";

export type { Card, Effect, Establishment, Landmark, Power } from "./cards.ts";
export type { Event } from "./events.ts";
export type { Move } from "./move.ts";
export type { Bribe, Builds, Income, IncomeInput, PlayerInput, TableInput } from "./readers.ts";
export type { Settings } from "./settings.ts";
export type { Options } from "./start.ts";
export type { State } from "./state.ts";
export type { View } from "./view.ts";
