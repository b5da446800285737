import fc from "fast-check";
import { expect, test } from "vitest";
import { faceOf } from "../../../src/rules/cartomancy/cards.ts";
import { TRUMPS } from "../../../src/rules/cartomancy/grades.ts";
import { RULES } from "../../../src/rules/cartomancy/moves/index.ts";
import { REWARDS } from "../../../src/rules/cartomancy/state.ts";
import { cartomancy } from "../../../src/rules/index.ts";
import { frozen, seeded } from "../../support/chance.ts";
import { hero, OracleTable } from "../../support/oracle-table.ts";

const { game, readOutcome } = cartomancy;
const SEATS = ["table", "ada", "bo", "cy"];

function openEndedMove(state, chance) {
  const any = (values) => values[chance.pick(values.length)];
  if (chance.pick(3) === 0)
    return { type: "call", chip: any(["efforts", "confidence"]), reward: any(REWARDS) };
  const characters = chance.pick(2) ? undefined : [any(state.characters).id];
  return { type: "open", trump: any(TRUMPS), bid: chance.pick(8) - 3, danger: chance.pick(15), characters };
}

/** Yields each state of a random evening, with the move and events that led to it. */
function* evening(seed, length) {
  const chance = seeded(seed);
  const settings = {
    wildCards: true,
    deals: true,
    cap: 2 + chance.pick(2),
    trustQualities: chance.pick(2) === 0,
  };
  let { state } = new OracleTable(settings, [hero("ada"), hero("bo", { marker: "clubs" })]);
  for (let step = 0; step < length; step++) {
    const openEnded = chance.pick(state.oracles.length ? 25 : 2) === 0;
    const seat = openEnded ? "table" : SEATS[chance.pick(SEATS.length)];
    const listed = game
      .legalMoves(frozen(state), seat)
      .filter(({ type }) => type !== "close" || !chance.pick(4));
    const move = openEnded ? openEndedMove(state, chance) : listed[chance.pick(listed.length)];
    const played = move && game.play(state, seat, move, chance);
    if (!played?.ok) continue;
    ({ state } = played);
    yield { state, seat, move, events: played.events };
  }
}

const forSeeds = (numRuns, check) => fc.assert(fc.property(fc.nat(), check), { seed: 1930, numRuns });

test("cards and chips are conserved, state is plain JSON, and no listed move acts twice", () => {
  const seen = new Set();
  forSeeds(40, (seed) => {
    for (const { state, seat, move } of evening(seed, 150)) {
      const cards = Object.values(game.stacks(state)).flat();
      expect([cards.length, new Set(cards).size]).toEqual([54, 54]);
      const pools = state.characters.flatMap(({ efforts, confidence }) => [efforts, confidence]);
      expect(pools.every(({ value, max }) => value >= 0 && value <= max)).toBe(true);
      expect(JSON.parse(JSON.stringify(state))).toStrictEqual(state);
      if (move.at) expect(game.play(state, seat, move, seeded(1)).ok).toBe(false);
      seen.add(move.type);
    }
  });
  const unplayed = RULES.map(({ type }) => type).filter((type) => !seen.has(type));
  expect(unplayed).toEqual(["overruleOracle", "overruleHand", "overruleCharacter", "configure"]);
});

test("every button does what it shows, and an awaited player always has a move", () => {
  forSeeds(8, (seed) => {
    for (const { state } of evening(seed, 80)) {
      for (const seat of SEATS) {
        for (const { move, reason } of game.view(state, seat).options) {
          expect(game.play(state, seat, move, seeded(1)).reason ?? null).toBe(reason);
        }
      }
      const players = game.awaited(state).filter((seat) => seat !== "table");
      expect(players.filter((seat) => game.legalMoves(state, seat).length === 0)).toEqual([]);
    }
  });
});

test("a played oracle agrees with readOutcome", () => {
  let compared = 0;
  forSeeds(40, (seed) => {
    const closed = [...evening(seed, 150)].flatMap(({ events }) =>
      events.filter(({ type }) => type === "closed"),
    );
    for (const { report } of closed.filter((event) => event.report.fate)) {
      for (const { plays, danger, ...hand } of report.hands.filter(({ lifts }) => lifts === 0)) {
        const faces = plays.map((play) => ({ ...play, card: play.card && faceOf(play.card) }));
        const outcome = readOutcome({ ...report, danger, fateCards: report.drawn.map(faceOf), plays: faces });
        const { result, suspense, fumble, highest, struck } = hand;
        expect(outcome).toMatchObject({ result, suspense, fumble, highest, dangerStrikes: struck });
        compared += plays.length;
      }
    }
  });
  expect(compared).toBeGreaterThan(100);
});

test("a damaged move is played or refused, never thrown", () => {
  const table = new OracleTable({ wildCards: true }).fate(1, "hearts", ["2D"]);
  const moves = SEATS.flatMap((seat) => game.legalMoves(table.state, seat).map((move) => ({ seat, move })));
  const fields = fc.constantFrom(
    "type",
    "at",
    "character",
    "oracle",
    "source",
    "use",
    "using",
    "wild",
    "text",
  );
  const property = fc.property(
    fc.constantFrom(...moves),
    fields,
    fc.jsonValue(),
    ({ seat, move }, field, junk) => {
      for (const damaged of [junk, { ...move, [field]: junk }]) {
        const played = game.play(frozen(table.state), seat, damaged, seeded(1));
        expect(played.ok || played.reason.startsWith("BLACKHAND.")).toBe(true);
      }
    },
  );
  fc.assert(property, { seed: 7, numRuns: 1500 });
});
