import {
  boardCost,
  campaignCost,
  nextAtRandom,
  nextInOracle,
  sceneCosts,
  setOf,
} from "../support/steady-costs.ts";

const CAMPAIGN_MOVES = Number(process.env.MOVES ?? 20_000);
const SAMPLE = 500;
const BOARD_SAMPLE = 200;

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Bytes, so the figures are the same on every machine. */
export async function growth(_browser, report) {
  for (const [play, next] of Object.entries({
    "whole oracles": nextInOracle,
    "random moves": nextAtRandom,
  })) {
    const year = await campaignCost(CAMPAIGN_MOVES, { next });
    report(
      `Journal data after ${CAMPAIGN_MOVES} Cartomancy moves in MB, ${play}`,
      (year.journalBytes / 1e6).toFixed(2),
    );
    report("  Sent by the GM's tab for one of those moves, in kB", (year.bytesAMove / 1000).toFixed(1));
    const [alone, crowded] = [
      await campaignCost(SAMPLE, { next }),
      await campaignCost(SAMPLE, { next, idleSheets: 40 }),
    ];
    report(
      "  The same beside 40 sheets that take no part",
      (crowded.bytesAMove / alone.bytesAMove).toFixed(2),
    );
  }

  const [standard, large] = [await boardCost(BOARD_SAMPLE), await boardCost(BOARD_SAMPLE, setOf(500))];
  report(
    "A move with a set of 500 cards, over the standard set",
    (large.bytesAMove / standard.bytesAMove).toFixed(2),
  );

  const { costs } = await sceneCosts(104);
  report("Cosa Nostra's 100th long scene in a chapter, over its 10th", (costs[99] / costs[9]).toFixed(2));
  report("  The nine around each", (mean(costs.slice(95, 104)) / mean(costs.slice(5, 14))).toFixed(2));
}
