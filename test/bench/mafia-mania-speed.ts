// Random play of Mafia Mania, beside a game of its size on boardgame.io.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { mafiaMania } from "../../dist/rules/index.js";
import { seeded } from "../support/chance.ts";

const { game } = mafiaMania;
const SEATS = ["a", "b", "c", "d"];
const PAIRS = 3;

/** Plays one game and gives the count of its moves. */
function playAtRandom(seed) {
  const chance = seeded(seed);
  let state = game.start({ seats: SEATS });
  let played = 0;
  for (; !game.isOver(state); played++) {
    const [seat] = game.awaited(state);
    const moves = game.legalMoves(state, seat);
    const result = game.play(state, seat, moves[chance.pick(moves.length)], chance);
    if (!result.ok) throw new Error(result.reason);
    state = result.state;
  }
  return played;
}

function ownMovesPerSecond() {
  for (let seed = 1; seed <= 20; seed++) playAtRandom(100_000 + seed);
  const before = process.cpuUsage();
  let moves = 0;
  for (let seed = 1; seed <= 500; seed++) moves += playAtRandom(seed);
  const { user, system } = process.cpuUsage(before);
  return moves / ((user + system) / 1e6);
}

function baselineMovesPerSecond() {
  const script = fileURLToPath(new URL("./boardgame-baseline.cjs", import.meta.url));
  return Number(execFileSync(process.execPath, [script], { encoding: "utf8" }));
}

const pairs = Array.from({ length: PAIRS }, () => [ownMovesPerSecond(), baselineMovesPerSecond()]);
const [own, baseline] = pairs.toSorted(([a, b], [c, d]) => a / b - c / d)[PAIRS >> 1];
console.log(
  `${"Mafia Mania's moves per CPU second, over boardgame.io's".padEnd(64)} ${(own / baseline).toFixed(1)}`,
  `(${Math.round(own)} and ${baseline})`,
);
