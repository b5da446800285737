import { TABLE_SEAT } from "../game.ts";
import { faceOf, type Card } from "./cards.ts";
import { markerOf, type Character } from "./character.ts";
import { fateCardsLeft } from "./fate.ts";
import { CALL_PRICES } from "./moves/calls.ts";
import { earnsBackfire, intendedPlay, isDeciding, needsNod } from "./moves/claims.ts";
import { playerOf } from "./moves/hands.ts";
import { RULES } from "./moves/index.ts";
import type { Candidate } from "./moves/rule.ts";
import type { ValidMove } from "./moves/schema.ts";
import { beginningScope, handScope, type AtHand } from "./moves/scopes.ts";
import { groundOf } from "./moves/sources.ts";
import { cardOdds, drawOdds, type CardOdds, type Odds } from "./odds.ts";
import { endOfCards, forfeitsOwed, turnsCard } from "./outcome.ts";
import { reasonFor } from "./refusals.ts";
import { reportHand, reportOracle, type HandReport, type OracleReport } from "./report.ts";
import type { Settings } from "./settings.ts";
import { deckOf, findCharacter, openHandOf, seatsOf } from "./state.ts";
import type { Aim, Ask, Call, Hand, Oracle, State } from "./state.ts";

export interface HandView extends HandReport {
  status: "deciding" | "asking" | "done";
  ask: Ask | null;
  aim: Aim | null;
  cardsLeft: number;
  forfeitsOwed: number;
}

export interface OracleView extends OracleReport {
  hands: HandView[];
  fateCardsLeft: number;
  /** The odds of the Fate, until it is read. */
  odds: Odds | null;
}

export interface CharacterView extends Pick<Character, "id" | "name" | "seats" | "hasSheet" | "marker"> {
  efforts: Character["efforts"];
  confidence: Character["confidence"];
  locked: boolean;
  backfire: number;
}

/** What a player should know before claiming a card. */
export interface ClaimPreview {
  label: string;
  needsNod: boolean;
  earnsBackfire: boolean;
  odds: CardOdds | null;
}

/** A button: its move, and the language key of the reason why it is disabled, if it is. */
export interface Option {
  move: ValidMove;
  reason: string | null;
  preview?: ClaimPreview;
}

export interface View {
  settings: Settings;
  characters: CharacterView[];
  oracles: OracleView[];
  last: OracleReport | null;
  call: (Call & { price: number }) | null;
  /** The cards left, in suit order. They have no order of drawing. */
  deck: Card[];
  /** The `at` for a move that opens an oracle or a call. */
  next: string;
  options: Option[];
}

function viewHand(state: State, oracle: Oracle, hand: Hand): HandView {
  const character = findCharacter(state, hand.character);
  const deciding = !oracle.fate || (character && isDeciding({ state, oracle, hand, character }));
  const { cap } = state.settings;
  return {
    ...reportHand(hand),
    status: hand.ask ? "asking" : deciding ? "deciding" : "done",
    ask: hand.ask,
    aim: hand.aim,
    cardsLeft: endOfCards(hand.plays, cap) ? 0 : cap - hand.plays.length,
    forfeitsOwed: forfeitsOwed(oracle.bid, hand.plays),
  };
}

function viewOracle(state: State, oracle: Oracle): OracleView {
  return {
    ...reportOracle(oracle),
    hands: oracle.hands.map((hand) => viewHand(state, oracle, hand)),
    fateCardsLeft: fateCardsLeft(oracle.trump, oracle.bid, oracle.drawn),
    odds: oracle.fate ? null : drawOdds({ ...oracle, deck: deckOf(state) }),
  };
}

function viewCharacter(state: State, character: Character): CharacterView {
  const { id, name, seats, hasSheet, efforts, confidence } = character;
  const hand = openHandOf(state, id);
  return {
    ...{ id, name, seats, hasSheet, efforts, confidence },
    marker: hand ? hand.marker : markerOf(character),
    locked: Boolean(hand),
    backfire: playerOf({ state, character })?.backfire ?? 0,
  };
}

function previewClaim(subject: AtHand, claim: ValidMove<"claim">, allowed: boolean): ClaimPreview {
  const { state, oracle, hand } = subject;
  const draw = { trump: oracle.trump, danger: hand.danger, deck: deckOf(state) };
  return {
    label: groundOf(subject, claim)?.label ?? "",
    needsNod: needsNod(subject, claim),
    earnsBackfire: earnsBackfire(subject, claim),
    odds: allowed && turnsCard(claim.use) ? cardOdds(hand, intendedPlay(subject, claim), draw) : null,
  };
}

function toOption(state: State, { move, refusal }: Candidate): Option {
  const option = { move, reason: refusal && reasonFor(refusal) };
  if (move.type !== "claim") return option;
  const subject = handScope.all(state).find(({ hand }) => hand.character === move.character);
  return subject ? { ...option, preview: previewClaim(subject, move, !refusal) } : option;
}

export function view(state: State, seat: string | null): View {
  // The GM's own characters stay unnamed until they enter an oracle.
  const isShown = (character: Character): boolean =>
    seat === TABLE_SEAT ||
    !seatsOf(character).includes(TABLE_SEAT) ||
    Boolean(openHandOf(state, character.id));
  const candidates = seat === null ? [] : RULES.flatMap((rule) => rule.candidates(state, seat));
  return {
    settings: state.settings,
    characters: state.characters.filter(isShown).map((character) => viewCharacter(state, character)),
    oracles: state.oracles.map((oracle) => viewOracle(state, oracle)),
    last: state.last && reportOracle(state.last),
    call: state.call && { ...state.call, price: CALL_PRICES[state.call.reward] },
    deck: deckOf(state).map(faceOf),
    next: beginningScope.address({ state }).at,
    options: candidates.map((candidate) => toOption(state, candidate)),
  };
}
