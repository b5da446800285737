import { fixedLuck, pickCard, viewOf } from "../support/mania-night.ts";

export async function maniaPicture(night, save) {
  const gm = await night.join("Gamemaster", { prepare: fixedLuck });
  await gm.page.evaluate(() => blackHand.start("mafia-mania", { users: [game.user.id], bots: 3 }));
  await gm.press("Fast bots");

  const wishes = ["laundromat", "pickpocketing"];
  for (;;) {
    await gm.window.getByText("Waiting for you").waitFor();
    const [moves, { round, phase }] = [await gm.macro("legalMoves"), await viewOf(gm)];
    if (round > 4 && moves.some(({ card }) => card === "tribute")) break;
    const wished = moves.find(({ card }) => card && card === wishes[round - 1]);
    if (moves.length > 0) await gm.macro("play", wished ?? (phase === "roll" ? moves[0] : moves.at(-1)));
  }
  await pickCard(gm, "Money Laundering");
  await gm.button(/^Build Money/).waitFor();
  await save(gm, "mafia-mania");
}
