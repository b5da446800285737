import { losableCards, loseCard, loseLandmark } from "./bribes.ts";
import { catalogueOf, itemAt, landmarkOfTier } from "./catalogue.ts";
import { fire } from "./income.ts";
import { buildable, buildRefusal } from "./market.ts";
import type { Move, MoveType, Rules } from "./move.ts";
import type { OverruleType } from "./overrules.ts";
import { activePlayer, addCopies, hasPower, setBuilt, type Phase, type State } from "./state.ts";
import { legalTrades, makeTrade, opponentAt, partingRefusal, tradeRefusal } from "./trades.ts";
import { beginIncome, endIfWon, endTurn, pendingEntry, resumeIncome, resumePenalty } from "./turn.ts";

function purposeOf(state: State): string {
  return `${state.phase} ${state.turn} ${activePlayer(state).seat}`;
}

function showDice(state: State, type: "rolled" | "rerolled", dice: number[]): void {
  state.dice = dice;
  state.log.push({ type, seat: activePlayer(state).seat, dice });
}

function build(state: State, card: string): void {
  const player = activePlayer(state);
  const { entryById, landmarkById } = catalogueOf(state);
  const [entry, landmark] = [entryById.get(card), landmarkById.get(card)];
  const cost = (entry ?? landmark)?.cost ?? 0;
  player.coins -= cost;
  if (entry) addCopies(player, entry, 1);
  if (landmark) setBuilt(player, landmark.tier, true);
  state.log.push({ type: "built", seat: player.seat, card, cost });
  if (!endIfWon(state)) endTurn(state);
}

export const TURN_RULES: Rules<Exclude<MoveType, OverruleType>> = {
  discard: {
    phase: "discard",
    refusal(state, { card }) {
      const entry = catalogueOf(state).entryById.get(card);
      return entry ? partingRefusal(state, activePlayer(state), entry) : "unknownCard";
    },
    apply(state, { card }) {
      const { penalty } = state;
      const entry = catalogueOf(state).entryById.get(card);
      if (entry) loseCard(state, entry);
      resumePenalty(state, penalty && { ...penalty, cards: penalty.cards - 1 });
    },
  },
  forfeit: {
    phase: "forfeit",
    refusal(state, { card }) {
      const landmark = catalogueOf(state).landmarkById.get(card);
      if (!landmark) return "unknownCard";
      return activePlayer(state).tiers.includes(landmark.tier) ? null : "notOwned";
    },
    apply(state, { card }) {
      const landmark = catalogueOf(state).landmarkById.get(card);
      if (landmark) loseLandmark(state, landmark.tier);
      resumePenalty(state, state.penalty && { ...state.penalty, landmark: false });
    },
  },
  roll: {
    phase: "roll",
    refusal: (state, { dice }) =>
      dice === 1 || hasPower(state, activePlayer(state), "twoDice") ? null : "needsTwoDice",
    apply(state, { dice }, chance) {
      showDice(state, "rolled", chance.roll(dice, purposeOf(state)));
      if (hasPower(state, activePlayer(state), "reroll")) state.phase = "reroll";
      else beginIncome(state);
    },
  },
  keep: { phase: "reroll", apply: beginIncome },
  reroll: {
    phase: "reroll",
    apply(state, _move, chance) {
      showDice(state, "rerolled", chance.roll(state.dice.length, purposeOf(state)));
      beginIncome(state);
    },
  },
  target: {
    phase: "target",
    refusal: (state, { target }) => (opponentAt(state, target) ? null : "notAnOpponent"),
    apply(state, { target }) {
      fire(state, itemAt(state.queue, 0), opponentAt(state, target));
      resumeIncome(state, 1);
    },
  },
  swap: {
    phase: "swap",
    refusal: tradeRefusal,
    apply(state, trade) {
      makeTrade(state, pendingEntry(state).id, trade);
      resumeIncome(state, 1);
    },
  },
  decline: {
    phase: "swap",
    apply(state) {
      state.log.push({ type: "declined", seat: activePlayer(state).seat, card: pendingEntry(state).id });
      resumeIncome(state, 1);
    },
  },
  resume: { phase: "manual", apply: (state) => resumeIncome(state, 1) },
  build: {
    phase: "build",
    refusal: (state, { card }) => buildRefusal(state, activePlayer(state), card),
    apply: (state, { card }) => build(state, card),
  },
  pass: {
    phase: "build",
    apply(state) {
      state.log.push({ type: "passed", seat: activePlayer(state).seat });
      endTurn(state);
    },
  },
};

const LISTS: Record<Phase, (state: State, at: number) => Move[]> = {
  discard: (state, at) => losableCards(state).map(({ id }) => ({ type: "discard", at, card: id })),
  forfeit: (state, at) =>
    activePlayer(state).tiers.map((tier) => ({
      type: "forfeit",
      at,
      card: landmarkOfTier(catalogueOf(state), tier).id,
    })),
  roll(state, at) {
    const moves: Move[] = [{ type: "roll", at, dice: 1 }];
    if (hasPower(state, activePlayer(state), "twoDice")) moves.push({ type: "roll", at, dice: 2 });
    return moves;
  },
  reroll: (_state, at) => [
    { type: "keep", at },
    { type: "reroll", at },
  ],
  target: ({ players, active }, at) =>
    players.filter((_, place) => place !== active).map(({ seat }) => ({ type: "target", at, target: seat })),
  swap: (state, at) => [
    ...legalTrades(state).map(({ target, give, take }): Move => ({ type: "swap", at, target, give, take })),
    { type: "decline", at },
  ],
  manual: (_state, at) => [{ type: "resume", at }],
  build(state, at) {
    const moves = buildable(state, activePlayer(state)).map((card): Move => ({ type: "build", at, card }));
    moves.push({ type: "pass", at });
    return moves;
  },
  over: () => [],
};

export function movesOfActive(state: State): Move[] {
  return LISTS[state.phase](state, state.step);
}
