import { expect } from "vitest";
import { cosaNostra } from "../../src/rules/index.ts";
import { frozen } from "./chance.ts";

const { game } = cosaNostra;
const ROLES = ["muscles", "business", "legitimacy"];

/** A game of Cosa Nostra to script, at the first offer of a turn. `changes` go straight into its state. */
export function familyTable({ seats = ["ada", "ben", "cleo"], settings, ...changes } = {}) {
  const keywords = [..."uvwxyz"].map((text, place) => ({ text, role: ROLES[place % 3] }));
  const table = {
    state: game.start({ seats, settings, family: { keywords } }),
    events: [],
    /** `cards` are drawn in order, and after them the first of each deck. Every die shows `face`. */
    attempt(seat, move, { face = 6, cards = [] } = {}) {
      const due = [...cards];
      return game.play(frozen(table.state), seat, move, {
        draw: (deck, left) => (due[0]?.startsWith(deck) ? due.shift() : left[0]),
        pick: () => 0,
        roll: (dice) => Array(dice).fill(face),
      });
    },
    play(seat, move, luck) {
      const played = table.attempt(seat, typeof move === "string" ? { type: move } : move, luck);
      expect(played.reason).toBeUndefined();
      table.state = played.state;
      table.events.push(...played.events);
    },
    refusal: (seat, move) =>
      table
        .attempt(seat, typeof move === "string" ? { type: move } : move)
        .reason?.split(".")
        .at(-1),
    next: (move, luck) => table.play(game.awaited(table.state)[0], move, luck),
    roll: (role, luck) => table.next({ type: "roll", role, bet: true }, luck),
    finishScene() {
      table.next("close");
      table.next("moveOn");
    },
    set: (more) => (table.state = { ...table.state, ...more }),
  };
  table.play("table", "confirm");
  for (const keyword of keywords.keys()) table.play(seats[0], { type: "tell", keyword });
  table.play("table", "begin");
  table.set(changes);
  return table;
}
