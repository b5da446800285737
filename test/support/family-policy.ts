import { cosaNostra } from "../../src/rules/index.ts";
import { seeded } from "./chance.ts";

const { game } = cosaNostra;

/** One game of Cosa Nostra under the fixed random policy whose figures the benchmark compares. */
export function playByPolicy(seatCount, seed) {
  const chance = seeded(seed);
  const seats = Array.from({ length: seatCount }, (_, place) => `seat${place}`);
  let state = game.start({ seats });
  let standing = 0;

  const happens = (oneIn) => chance.pick(oneIn) === 0;
  const anyOf = (list) => list[chance.pick(list.length)];
  const listed = (seat, type) => game.legalMoves(state, seat).filter((move) => move.type === type);
  const play = (seat, move) => {
    const played = game.play(state, seat, { ...move, text: "x" }, chance);
    if (!played.ok) throw new Error(played.reason);
    state = played.state;
    for (const { scene } of played.events) standing += scene?.law.filter((law) => !law.ignoredBy).length ?? 0;
    if (state.effects.some(({ target }) => target === "choice"))
      play("table", anyOf(listed("table", "chooseRole")));
  };
  const playAwaited = (move) => play(game.awaited(state)[0], move);

  function playScene(narrator) {
    play(narrator, { type: "narrate" });
    const rolls = listed(narrator, "roll");
    const bet = rolls.every((move) => move.bet) || happens(2);
    play(narrator, anyOf(rolls.filter((move) => move.bet === bet)));
    for (const seat of seats) {
      if (happens(10) && listed(seat, "betray").length > 0) play(seat, { type: "betray" });
      while (state.struggle) playAwaited({ type: happens(2) ? "murder" : "stand" });
    }
    const held = state.players.flatMap(({ seat, hand }) => hand.map((card) => ({ seat, ...card })));
    for (const { seat, deck, card } of held) if (happens(4)) play(seat, { type: "playCard", deck, card });
    const queens = listed(state.scene.narrator, "spendQueen");
    if (queens.length > 0) playAwaited(queens.find(({ token }) => token !== "all") ?? queens[0]);
    const [ignore] = state.turn === "apogee" ? listed("table", "ignoreLaw") : [];
    if (ignore) play("table", ignore);
    playAwaited({ type: "close" });
    playAwaited({ type: "moveOn" });
  }

  play("table", { type: "confirm" });
  while (state.stage === "naming") playAwaited({ type: "name" });
  while (state.stage === "allocating") play("table", anyOf(listed("table", "place")));
  for (const keyword of state.keywords.keys()) play(seats[0], { type: "tell", keyword });
  play("table", { type: "begin" });
  while (state.stage === "offer") {
    const [seat] = game.awaited(state);
    if (happens(4) && listed(seat, "pass").length > 0) play(seat, { type: "pass" });
    else playScene(seat);
  }
  const value = Object.values(state.values).reduce((sum, each) => sum + each) / 3;
  return { disbanded: state.disbanded, standing, value };
}
