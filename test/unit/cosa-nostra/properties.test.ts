import { expect, test } from "vitest";
import { SETTINGS } from "../../../src/rules/cosa-nostra/state.ts";
import { cosaNostra } from "../../../src/rules/index.ts";
import { frozen, seeded } from "../../support/chance.ts";

const { game } = cosaNostra;
const MOST_MOVES = 3000;

/** The same table with other secret cards in the hands of everyone but `viewer`. */
function withOtherSecrets(state, viewer) {
  const changed = structuredClone(state);
  const { law } = changed.decks;
  for (const held of changed.players.flatMap(({ seat, hand }) => (seat === viewer ? [] : hand))) {
    if (held.seen || law.length === 0) continue;
    law.push(held.card);
    held.card = law.shift();
  }
  return changed;
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  "random games of %i seats end, keep every card and keep hands secret",
  (count) => {
    const seats = [..."abcdefgh"].slice(0, count);
    let secrets = 0;
    for (let round = 0; round < (count < 4 ? 8 : 3); round++) {
      const chance = seeded(Math.imul(count * 100 + round, 2654435761));
      const anyOf = (list) => list[chance.pick(list.length)];
      const settings = Object.fromEntries(
        Object.entries(SETTINGS).map(([name, values]) => [name, anyOf(values)]),
      );
      let state = game.start({ seats, settings });
      for (let moves = 0; !game.isOver(state); moves++) {
        expect(moves).toBeLessThan(MOST_MOVES);
        expect(game.awaited(state).every((seat) => game.legalMoves(state, seat).length > 0)).toBe(true);
        const listed = [...seats, "table"].flatMap((seat) =>
          game.legalMoves(state, seat).map((move) => [seat, move]),
        );
        const [seat, move] = anyOf(listed);
        const played = game.play(frozen(state), seat, "text" in move ? { ...move, text: "x" } : move, chance);
        expect(played.reason).toBeUndefined();
        state = played.state;

        const cards = Object.values(game.stacks(state)).flat();
        expect([cards.length, new Set(cards).size]).toEqual([104, 104]);
        expect(Math.min(...Object.values(state.values))).toBeGreaterThanOrEqual(0);
        for (const drew of played.events.filter(({ type }) => type === "drew"))
          expect(drew.only).toEqual([seat]);
        if (!state.players.some(({ hand }) => hand.some(({ seen }) => !seen))) continue;
        secrets += 1;
        for (const viewer of [null, "table", ...seats]) {
          expect(game.view(withOtherSecrets(state, viewer), viewer)).toEqual(game.view(state, viewer));
        }
      }
    }
    expect(secrets).toBeGreaterThan(0);
  },
);
