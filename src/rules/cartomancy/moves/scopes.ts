import { TABLE_SEAT } from "../../game.ts";
import type { Character } from "../character.ts";
import type { Who } from "../events.ts";
import type { Fight, Fighter } from "../fight/fight.ts";
import type { Refusal } from "../refusals.ts";
import {
  findCharacter,
  seatsOf,
  type Call,
  type Callee,
  type Hand,
  type Oracle,
  type State,
} from "../state.ts";

/** The fields by which a move says what it is about, and which choice it answers. */
export interface Address {
  at: string;
  oracle?: number;
  character?: string;
}

/** The things of one kind that a move can be about. */
export interface Scope<Subject> {
  all(state: State): Subject[];
  address(subject: Subject): Address;
  /** Marks the choice as answered, where no other change would. */
  advance?(subject: Subject): void;
}

export interface AtTable {
  state: State;
}
export interface AtCharacter extends AtTable {
  character: Character;
}
export interface AtOracle extends AtTable {
  oracle: Oracle;
}
export interface AtHand extends AtOracle, AtCharacter {
  hand: Hand;
}
export interface AtFight extends AtTable {
  fight: Fight;
}
export interface AtFighter extends AtFight, AtCharacter {
  fighter: Fighter;
}
export interface AtCall extends AtTable {
  call: Call;
}
export interface AtCallee extends AtCall, AtCharacter {
  callee: Callee;
}

export function tableScope(at: (state: State) => string): Scope<AtTable> {
  return { all: (state) => [{ state }], address: ({ state }) => ({ at: at(state) }) };
}

/** For moves that begin something: of two sent from the same picture, one acts. */
export const beginningScope = tableScope((state) => `next.${state.nextId}`);

/** For the GM's moves on the table as a whole. */
export const gmScope: Scope<AtTable> = {
  ...tableScope((state) => `table.${state.step}`),
  advance: ({ state }) => void (state.step += 1),
};

export const markerScope: Scope<AtCharacter> = {
  all: (state) => state.characters.map((character) => ({ state, character })),
  address: ({ character }) => ({ at: `marker.${character.marker}`, character: character.id }),
};

function countedScope(counter: "step" | "rulings"): Scope<AtCharacter> {
  return {
    all: markerScope.all,
    address: ({ character }) => ({ at: `${counter}.${character.ledger[counter]}`, character: character.id }),
    advance: ({ character }) => void (character.ledger[counter] += 1),
  };
}

/** For a player's moves with their character, and for the GM's on it. */
export const ownScope = countedScope("step");
export const rulingScope = countedScope("rulings");

export const fightScope: Scope<AtFight> = {
  all: (state) => (state.fight ? [{ state, fight: state.fight }] : []),
  address: ({ fight }) => ({ at: `fight.${fight.id}.${fight.step}` }),
  advance: ({ fight }) => void (fight.step += 1),
};

export const fighterScope: Scope<AtFighter> = {
  all: (state) =>
    fightScope.all(state).flatMap(({ fight }) =>
      fight.fighters.flatMap((fighter) => {
        const character = findCharacter(state, fighter.character);
        return character ? [{ state, fight, fighter, character }] : [];
      }),
    ),
  address: ({ fight, fighter }) => ({
    at: `fighter.${fight.id}.${fighter.step}`,
    character: fighter.character,
  }),
  advance: ({ fighter }) => void (fighter.step += 1),
};

export const oracleScope: Scope<AtOracle> = {
  all: (state) => state.oracles.map((oracle) => ({ state, oracle })),
  address: ({ oracle }) => ({ at: `oracle.${oracle.id}.${oracle.step}`, oracle: oracle.id }),
  advance: ({ oracle }) => void (oracle.step += 1),
};

/** Each hand counts its own steps, so players who answer at once do not make each other's moves stale. */
export const handScope: Scope<AtHand> = {
  all: (state) =>
    state.oracles.flatMap((oracle) =>
      oracle.hands.flatMap((hand) => {
        const character = findCharacter(state, hand.character);
        return character ? [{ state, oracle, hand, character }] : [];
      }),
    ),
  address: ({ oracle, hand }) => ({ at: `hand.${oracle.id}.${hand.step}`, character: hand.character }),
  advance: ({ hand }) => void (hand.step += 1),
};

export const callScope: Scope<AtCall> = {
  all: (state) => (state.call ? [{ state, call: state.call }] : []),
  address: ({ call }) => ({ at: `call.${call.id}` }),
};

export const calleeScope: Scope<AtCallee> = {
  all: (state) =>
    callScope.all(state).flatMap(({ call }) =>
      call.callees.flatMap((callee) => {
        const character = findCharacter(state, callee.character);
        return character ? [{ state, call, callee, character }] : [];
      }),
    ),
  address: ({ call, callee }) => ({ at: `call.${call.id}.${callee.paid}`, character: callee.character }),
};

export function byGm(_subject: unknown, seat: string): Refusal | null {
  return seat === TABLE_SEAT ? null : "gmOnly";
}

export function byOwner({ character }: AtCharacter, seat: string): Refusal | null {
  return seatsOf(character).includes(seat) ? null : "notYourCharacter";
}

export function who({ character }: AtCharacter): Who {
  return { character: character.id, name: character.name };
}
