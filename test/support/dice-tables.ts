// The entry of a test build: the dice game, with the world's `Tables` as the global `tables`.
import { Tables } from "../../src/table/tables.ts";
import "./dice-game.ts";

const { listen } = Tables.prototype;
Tables.prototype.listen = function () {
  globalThis.tables = this;
  listen.call(this);
};
