import { startGame } from "../support/drivers.ts";
import { NAME_HELPER, Night } from "../support/night.ts";

const SAMPLE = 200;
/** Ten times a usual game. */
const LONG_HISTORY = 2000;

// Each plays the same round over and over and never ends, so that only the length of the history differs.
// `choose` runs in the page, and gives this user's move if there is one.
const STEADY_PLAY = {
  cartomancy: {
    users: ["Gamemaster"],
    choose: (moves) => moves.find(({ type }) => type === "close") ?? { type: "open", trump: "clubs", bid: 2 },
  },
  "cosa-nostra": {
    users: ["Gamemaster"],
    choose: (moves, { roles, phase, explained }) => {
      const weak = Object.keys(roles).find((role) => roles[role].value < 2);
      if (weak && ["offer", "closing"].includes(phase))
        return { type: "overrule", ruling: { field: "value", role: weak, value: 3 } };
      const order = "confirm name begin place rebirth tell narrate roll close moveOn chooseRole".split(" ");
      const untold = moves.filter(({ type, keyword }) => type !== "tell" || !explained.includes(keyword));
      const [move] = order.flatMap((wanted) => untold.filter(({ type }) => type === wanted));
      const words = `Night ${Math.random()}. `.repeat(move.type === "name" ? 1 : 8);
      return "text" in move ? { ...move, text: words } : move;
    },
  },
  "mafia-mania": {
    users: ["Gamemaster", "Player 1"],
    choose: (moves) => moves.find(({ type }) => ["roll", "pass", "discard", "forfeit"].includes(type)),
  },
};

/** Plays while this user has a move, and gives the time of each. It includes chat, cards and history. */
async function playInPage([table, most]) {
  const times = [];
  const next = () => choose(blackHand.legalMoves(table), blackHand.view(table).game);
  for (let move = next(); move && times.length < most; move = next()) {
    const start = performance.now();
    const answer = await blackHand.play(table, move);
    times.push(performance.now() - start);
    if (!answer.ok) throw new Error(`${move.type} was refused: ${answer.reason}`);
    // Foundry's own chat log grows too, and is not what is measured.
    if (game.user.isGM && game.messages.size > 5)
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  }
  return times;
}

async function costOfMoves(night, table, count) {
  const { writes } = night.server;
  writes.length = 0;
  const times = [];
  for (let turn = 0; times.length < count; turn++) {
    if (turn > 20 * count) throw new Error(`The game is stuck after ${times.length} moves`);
    const { page } = night.seats[turn % night.seats.length];
    times.push(...(await page.evaluate(playInPage, [table, count - times.length])));
  }
  const sum = (values) => values.reduce((total, value) => total + value, 0);
  return { time: sum(times), bytes: sum(writes.map(({ bytes }) => bytes)) };
}

/** The new table is played second, so that it has the warmer code. */
export async function costWithHistory(browser, report, drivers) {
  for (const driver of drivers) {
    const { users, choose } = STEADY_PLAY[driver.id];
    const night = await Night.start(browser);
    const prepare = `${NAME_HELPER}; globalThis.choose = ${choose}`;
    for (const user of users) await night.join(user, { prepare });
    const [gm] = night.seats;
    await driver.prepare?.(gm);

    const old = await startGame(driver, gm, users);
    await costOfMoves(night, old, LONG_HISTORY);
    const late = await costOfMoves(night, old, SAMPLE);
    await gm.page.evaluate(() =>
      JournalEntry.deleteDocuments(
        game.journal.map(({ id }) => id),
        { [game.system.id]: { isOwn: true } },
      ).then(() => null),
    );
    const early = await costOfMoves(night, await startGame(driver, gm, users), SAMPLE);
    await night.end();
    const title = `after ${LONG_HISTORY}, over that in a new table, ${driver.id}`;
    report(`Time for a move ${title}`, (late.time / early.time).toFixed(2));
    report(`Bytes for a move ${title}`, (late.bytes / early.bytes).toFixed(2));
  }
}
