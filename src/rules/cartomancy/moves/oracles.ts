import { highestOf, type Card } from "../cards.ts";
import { markerOf, type Behaviour, type Character } from "../character.ts";
import { fateCardsLeft, fateOf, MIN_BID } from "../fate.ts";
import { isSuit, type Trump } from "../grades.ts";
import { startingStanding } from "../outcome.ts";
import type { Refusal } from "../refusals.ts";
import { reportOracle } from "../report.ts";
import { DECK, deckOf, findCharacter, openHandOf, type Hand, type Oracle, type State } from "../state.ts";
import { endCall } from "./calls.ts";
import { defineRule, oneWay, type Turn } from "./rule.ts";
import { beginningScope, byGm, oracleScope, type AtOracle } from "./scopes.ts";

const MAX_OPEN_ORACLES = 4;
/** C23. */
const DEAL_RELIEF = 5;

export function drawCard(state: State, { chance }: Turn): Card {
  const deck = deckOf(state);
  const card = chance.draw(DECK, [...deck]);
  if (!deck.includes(card)) throw new RangeError(`Chance drew ${card}, which is not in the deck`);
  return card;
}

export function behaviourFor(trump: Trump): Behaviour {
  return isSuit(trump) ? trump : "special";
}

function beforeFate({ oracle }: AtOracle): Refusal | null {
  return oracle.fate ? "fateTurned" : null;
}

/** For gambles, which must be declared before any card shows. */
export function beforeAnyCard(subject: AtOracle): Refusal | null {
  return subject.oracle.drawn.length > 0 ? "fateTurned" : beforeFate(subject);
}

function newHand(character: Character, danger: number): Hand {
  return {
    character: character.id,
    name: character.name,
    step: 0,
    marker: markerOf(character),
    ...startingStanding("failure", 0),
    danger,
    dares: [],
    duel: 0,
    plays: [],
    effects: [],
    lifts: 0,
    proposed: [],
    denied: [],
    ask: null,
    aim: null,
    done: false,
    barred: false,
    overruled: false,
    struck: null,
  };
}

/** The named characters, or else every player's that is free. C14: behaviour holders first, then by level. */
function involved(state: State, trump: Trump, named: string[] | undefined): Character[] {
  const holds = (character: Character): number => Number(markerOf(character) === behaviourFor(trump));
  return state.characters
    .filter(({ id, seats }) => (named ? named.includes(id) : seats.length > 0 && !openHandOf(state, id)))
    .sort((first, second) => holds(second) - holds(first) || second.level - first.level);
}

/** C11. Turns at most `limit` cards, and reads the Fate when no more are due. */
function turnFate({ state, oracle }: AtOracle, limit: number, turn: Turn): void {
  if (state.call?.oracle === oracle.id) endCall(state, turn);
  const cardsLeft = (): number => fateCardsLeft(oracle.trump, oracle.bid, oracle.drawn);
  for (let turned = 0; turned < limit && cardsLeft() > 0; turned++) {
    const card = drawCard(state, turn);
    oracle.drawn.push(card);
    turn.events.push({ type: "turned", oracle: oracle.id, card });
  }
  if (cardsLeft() > 0) return;

  oracle.fate = fateOf(oracle.trump, oracle.drawn).fate;
  for (const hand of oracle.hands) {
    hand.result = oracle.fate;
    hand.highest = highestOf(oracle.drawn);
  }
  turn.events.push({ type: "fate", oracle: oracle.id, report: reportOracle(oracle) });
}

function turnRefusal(subject: AtOracle): Refusal | null {
  const { trump, bid, drawn } = subject.oracle;
  const deckIsShort = deckOf(subject.state).length < fateCardsLeft(trump, bid, drawn);
  return beforeFate(subject) ?? (deckIsShort ? "deckTooSmall" : null);
}

const open = defineRule("open", {
  scope: beginningScope,
  by: byGm,
  refusal: ({ state }, { bid, characters = [] }) => {
    if (state.oracles.length >= MAX_OPEN_ORACLES) return "tooManyOracles";
    if (characters.some((id) => !findCharacter(state, id))) return "unknownCharacter";
    if (characters.some((id) => openHandOf(state, id))) return "characterBusy";
    return deckOf(state).length < bid ? "deckTooSmall" : null;
  },
  apply: ({ state }, { trump, bid, danger, title, stakes, characters, draw }, turn) => {
    const oracle: Oracle = {
      ...{ id: state.nextId++, step: 0, title, stakes, trump, bid, danger },
      ...{ specialSuit: state.settings.specialSuit, drawn: [], fate: null, overruled: false },
      hands: involved(state, trump, characters).map((character) => newHand(character, danger)),
    };
    state.oracles.push(oracle);
    turn.events.push({ type: "opened", oracle: oracle.id, trump, bid, danger });
    if (draw) turnFate({ state, oracle }, Infinity, turn);
  },
});

const draw = defineRule("draw", {
  scope: oracleScope,
  by: byGm,
  variants: oneWay,
  refusal: turnRefusal,
  apply: (subject, _move, turn) => turnFate(subject, Infinity, turn),
});

const turnOne = defineRule("turn", {
  scope: oracleScope,
  by: byGm,
  variants: ({ oracle }) => (oracle.bid > 1 ? [{}] : []),
  refusal: turnRefusal,
  apply: (subject, _move, turn) => turnFate(subject, 1, turn),
});

/** C23: less danger for everyone, at the price of a Fate card. */
const deal = defineRule("deal", {
  scope: oracleScope,
  by: byGm,
  variants: ({ state }) => (state.settings.deals ? [{}] : []),
  refusal: (subject) => {
    const { state, oracle } = subject;
    if (!state.settings.deals) return "optionOff";
    if ([oracle, ...oracle.hands].every(({ danger }) => danger === 0)) return "noDanger";
    return beforeAnyCard(subject) ?? (oracle.bid === MIN_BID ? "bidAtLimit" : null);
  },
  apply: ({ oracle }, _move, { events }) => {
    oracle.bid -= 1;
    for (const exposed of [oracle, ...oracle.hands])
      exposed.danger = Math.max(0, exposed.danger - DEAL_RELIEF);
    events.push({ type: "dealt", oracle: oracle.id, bid: oracle.bid, danger: oracle.danger });
  },
});

/** Whoever has not decided keeps the result they have. Before the Fate, closing calls the oracle off. */
const close = defineRule("close", {
  scope: oracleScope,
  by: byGm,
  variants: oneWay,
  apply: ({ state, oracle }, _move, turn) => {
    if (state.call?.oracle === oracle.id) endCall(state, turn);
    state.oracles = state.oracles.filter((other) => other !== oracle);
    if (oracle.fate) state.last = oracle;
    turn.events.push({ type: "closed", oracle: oracle.id, report: reportOracle(oracle) });
  },
});

export const ORACLE_RULES = [open, draw, turnOne, deal, close];
