// Random play against the figures that an independent simulation of the rules gave.
import { playByPolicy } from "../support/family-policy.ts";

const GAMES = Number(process.argv[2] ?? 4000);
const EXPECTED = {
  disbanded: [12, 28, 44, 55, 63, 67, 73, 76],
  standing: [4.4, 9.1, 13.8, 18.6, 23.5, 29.0, 34.3, 40.9],
  value: [2.1, 2.0, 1.9, 1.9, 1.9, 1.8, 1.7, 1.6],
};

console.log(`Cosa Nostra, ${GAMES} games for each number of seats, with the expected figure in brackets`);
for (const place of EXPECTED.value.keys()) {
  const games = Array.from({ length: GAMES }, (_, game) =>
    playByPolicy(place + 1, Math.imul(game + 1, 2654435761) + place),
  );
  const mean = (figure) => games.reduce((sum, game) => sum + Number(game[figure]), 0) / GAMES;
  const found = { disbanded: mean("disbanded") * 100, standing: mean("standing"), value: mean("value") };
  const misses = (figure) => {
    const expected = EXPECTED[figure][place];
    return Math.abs(found[figure] - expected) > (figure === "disbanded" ? 2 : expected * 0.05);
  };
  const cells = Object.keys(found).map(
    (figure) =>
      `${figure} ${found[figure].toFixed(2)} (${EXPECTED[figure][place]})${misses(figure) ? " MISSED" : ""}`,
  );
  console.log(`${place + 1} seats: ${cells.join(", ")}`);
  if (Object.keys(found).some(misses)) process.exitCode = 1;
}
