import * as v from "valibot";
import { TABLE_SEAT, type Chance, type Game, type Played } from "../game.ts";
import { copyJson, hasRepeats, readInput } from "../input.ts";
import type { Character } from "./character.ts";
import type { Event } from "./events.ts";
import { phaseOf } from "./fight/fight.ts";
import { followThrough } from "./moves/aftermath.ts";
import { openBoons } from "./moves/boons.ts";
import { isDeciding } from "./moves/deciding.ts";
import { RULES } from "./moves/index.ts";
import { moveSchema, type Move } from "./moves/schema.ts";
import { calleeScope, handScope } from "./moves/scopes.ts";
import { nextToPick } from "./moves/seats.ts";
import { stageOf } from "./moves/wounds.ts";
import { reasonFor } from "./refusals.ts";
import { changeSettings, DEFAULT_SETTINGS, settingChanges, type Settings } from "./settings.ts";
import { DECK, deckOf, seatsOf, spreadOf, type State } from "./state.ts";
import { view, type View } from "./view.ts";

const seatsSchema = v.object({
  seats: v.pipe(
    v.array(v.pipe(v.string(), v.nonEmpty(), v.notValue(TABLE_SEAT, `"${TABLE_SEAT}" is the GM's seat`))),
    v.check((seats) => !hasRepeats(seats), "a seat is named twice"),
  ),
});

function start(options: { seats: string[] } & Partial<Settings>): State {
  const { seats } = readInput("start", seatsSchema, options);
  return {
    settings: changeSettings(DEFAULT_SETTINGS, readInput("start", settingChanges, options)),
    players: seats.map((seat) => ({ seat, backfire: 0 })),
    characters: [],
    oracles: [],
    last: null,
    call: null,
    fight: null,
    lastFoes: [],
    alarm: null,
    prompts: [],
    night: { wildsUsed: [], lostQualities: [] },
    nextId: 1,
    step: 0,
  };
}

function legalMoves(state: State, seat: string): Move[] {
  return RULES.flatMap((rule) => rule.candidates(state, seat))
    .filter(({ refusal }) => !refusal)
    .map(({ move }) => move);
}

function play(state: State, seat: string, move: Move, chance: Chance): Played<State, Event> {
  const parsed = v.safeParse(moveSchema, move, { abortEarly: true });
  const rule = parsed.success && RULES.find(({ type }) => type === parsed.output.type);
  if (!rule) return { ok: false, reason: reasonFor("malformed") };

  const next = copyJson(state);
  delete next.consulted;
  const events: Event[] = [];
  const refusal = rule.play(next, parsed.output, { seat, chance, events });
  if (refusal) return { ok: false, reason: reasonFor(refusal) };
  followThrough(state, next, events);
  return { ok: true, state: next, events: copyJson(events) };
}

/** The GM is awaited for a Fate, a judgement, a round's summary or a death, and whenever no player is. */
function awaited(state: State): string[] {
  const hands = handScope.all(state);
  const stages = state.characters.map(({ ledger }) => stageOf(ledger.harm));
  const hasChoice = (character: Character, index: number): boolean =>
    stages[index] === "armour" ||
    stages[index] === "wound" ||
    Boolean(character.ledger.temptation) ||
    character.ledger.upkeep.length > 0 ||
    openBoons(character).length > 0 ||
    nextToPick(state) === character;
  const callees = calleeScope.all(state).filter(({ callee }) => !callee.answered);
  const deciding = [...hands.filter(isDeciding), ...callees].map(({ character }) => character);
  const players = [...deciding, ...state.characters.filter(hasChoice)].flatMap(seatsOf);
  const gmIsNeeded =
    state.oracles.some((oracle) => !oracle.fate) ||
    hands.some(({ hand }) => hand.ask) ||
    state.characters.some(({ ledger }) => ledger.plea ?? ledger.raging) ||
    stages.includes("death") ||
    (state.fight !== null && phaseOf(state.fight) === "summary");
  return [...new Set(gmIsNeeded || players.length === 0 ? [TABLE_SEAT, ...players] : players)];
}

export const game: Game<State, Move, Event, View, Partial<Settings>> = {
  start,
  legalMoves,
  play,
  view: (state, seat) => copyJson(view(state, seat)),
  awaited,
  stacks: (state) => ({
    [DECK]: deckOf(state).filter((card) => !state.consulted?.includes(card)),
    spread: [...spreadOf(state), ...(state.consulted ?? [])],
  }),
  isOver: () => false,
};
