import { reachBirth } from "../support/steady-costs.ts";

/** Plays the listed move that has these fields, or else the move as given, and resolves to the view. */
export function playerOf(night) {
  return async (tab, wanted) => {
    const answer = await tab.macro("play", (await tab.move(wanted)) ?? wanted);
    if (!answer.ok) throw new Error(answer.reason);
    await night.settle();
    return (await tab.macro("view")).game;
  };
}

/** A game of Cosa Nostra at the first offer of the Rise. Gives the GM, then the players. */
export async function reachRise(night, count) {
  const [gm, ...players] = await night.seatParty("cosa-nostra", count);
  const play = playerOf(night);
  await reachBirth(...players);
  for (let keyword = 0; keyword < 6; keyword++)
    await play(players[0], { type: "tell", keyword, text: "A scene." });
  await play(players[0], { type: "begin" });
  return [gm, ...players];
}
