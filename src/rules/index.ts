export * as cartomancy from "./cartomancy/index.ts";
export type { Chance, Game, Played } from "./game.ts";
