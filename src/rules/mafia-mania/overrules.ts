import { TABLE_SEAT } from "../game.ts";
import { losableCards, loseCard, loseLandmark } from "./bribes.ts";
import { catalogueOf, itemAt } from "./catalogue.ts";
import { fire } from "./income.ts";
import { stockOf } from "./market.ts";
import type { Rules } from "./move.ts";
import type { Refusal } from "./refusals.ts";
import { activePlayer, addCopies, copiesOf, playerAt, setBuilt, type State } from "./state.ts";
import { beginIncome, endIfWon, endTurn, resumeIncome, resumePenalty } from "./turn.ts";

export type OverruleType = "moveCoins" | "moveCard" | "setDice" | "skip";

interface Route {
  from: string | null;
  to: string | null;
}

function routeRefusal(state: State, { from, to }: Route): Refusal | null {
  if ([from, to].some((seat) => seat !== null && !playerAt(state, seat))) return "unknownSeat";
  return from === to ? "samePlace" : null;
}

function cardRefusal(
  state: State,
  { from, to, card }: Route & { card: string },
  seat: string,
): Refusal | null {
  const [giver, taker] = [playerAt(state, from), playerAt(state, to)];
  const landmark = catalogueOf(state).landmarkById.get(card);
  if (landmark) {
    if (seat !== TABLE_SEAT) return "landmarkByHand";
    if (giver && taker) return "landmarkStays";
    if (giver) return giver.tiers.includes(landmark.tier) ? null : "notOwned";
    return taker?.tiers.includes(landmark.tier) ? "alreadyBuilt" : null;
  }
  const entry = catalogueOf(state).entryById.get(card);
  if (!entry) return "unknownCard";
  if (giver ? copiesOf(giver, entry) === 0 : stockOf(state, entry) === 0)
    return giver ? "notOwned" : "soldOut";
  return taker && copiesOf(taker, entry) >= entry.limit ? "atLimit" : null;
}

/** A skipped player still serves a default, with their cheapest cards, and a roll that was made still pays. */
function settleForAbsent(state: State): void {
  for (let { penalty } = state; penalty; { penalty } = state) {
    if (penalty.cards > 0) {
      loseCard(
        state,
        itemAt(
          losableCards(state).toSorted((first, second) => first.cost - second.cost),
          0,
        ),
      );
      resumePenalty(state, { ...penalty, cards: penalty.cards - 1 });
    } else {
      loseLandmark(state, itemAt(activePlayer(state).tiers, 0));
      resumePenalty(state, { ...penalty, landmark: false });
    }
  }
  if (state.phase === "reroll") beginIncome(state);
  while (state.queue.length > 0) {
    fire(state, itemAt(state.queue, 0));
    resumeIncome(state, 1);
  }
}

/** The table's corrections. A `manual` card lets its owner move coins and Establishments too. */
export const OVERRULES: Rules<OverruleType> = {
  moveCoins: {
    phase: "manual",
    overrules: "always",
    refusal: (state, move) =>
      routeRefusal(state, move) ??
      ((playerAt(state, move.from)?.coins ?? Infinity) < move.amount ? "notEnoughCoins" : null),
    apply(state, { from, to, amount }, _chance, by) {
      const [giver, taker] = [playerAt(state, from), playerAt(state, to)];
      if (giver) giver.coins -= amount;
      if (taker) taker.coins += amount;
      state.log.push({ type: "coinsMoved", by, from, to, amount });
    },
  },
  moveCard: {
    phase: "manual",
    overrules: "always",
    refusal: (state, move, seat) => routeRefusal(state, move) ?? cardRefusal(state, move, seat),
    apply(state, { from, to, card }, _chance, by) {
      const { entryById, landmarkById } = catalogueOf(state);
      const [entry, landmark] = [entryById.get(card), landmarkById.get(card)];
      for (const player of state.players) {
        if (player.seat !== from && player.seat !== to) continue;
        if (entry) addCopies(player, entry, player.seat === to ? 1 : -1);
        if (landmark) setBuilt(player, landmark.tier, player.seat === to);
      }
      state.log.push({ type: "cardMoved", by, from, to, card });
      // A defaulter may be left with nothing to choose between.
      if (!endIfWon(state) && state.penalty) resumePenalty(state, state.penalty);
    },
  },
  setDice: {
    phase: null,
    overrules: ["roll", "reroll"],
    apply(state, { dice }) {
      state.dice = dice;
      state.log.push({ type: "diceSet", seat: activePlayer(state).seat, dice });
      beginIncome(state);
    },
  },
  skip: {
    phase: null,
    overrules: "always",
    apply(state) {
      settleForAbsent(state);
      state.log.push({ type: "skipped", seat: activePlayer(state).seat });
      state.extraTurn = false;
      endTurn(state);
    },
  },
};
