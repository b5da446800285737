import type { Chance } from "../../game.ts";
import type { Event } from "../events.ts";
import type { Refusal } from "../refusals.ts";
import type { State } from "../state.ts";
import type { MoveType, ValidMove } from "./schema.ts";
import type { Address, Scope } from "./scopes.ts";

/** What a move may use while it changes its copy of the state. */
export interface Turn {
  seat: string;
  chance: Chance;
  events: Event[];
}

interface Definition<Subject, Type extends MoveType> {
  scope: Scope<Subject>;
  by(subject: NoInfer<Subject>, seat: string): Refusal | null;
  /** The ways to make this move that get a button. An open-ended move has none. */
  variants?(subject: NoInfer<Subject>): Omit<ValidMove<Type>, "type" | keyof Address>[];
  refusal?(subject: NoInfer<Subject>, move: ValidMove<Type>, seat: string): Refusal | null;
  /** Checks what a listed move leaves blank until it is sent. */
  incomplete?(move: ValidMove<Type>): Refusal | null;
  apply(subject: Subject, move: ValidMove<Type>, turn: Turn): void;
}

export interface Candidate {
  move: ValidMove;
  refusal: Refusal | null;
}

export interface Rule {
  type: MoveType;
  candidates(state: State, seat: string): Candidate[];
  /** Changes `state` in place, unless it refuses. */
  play(state: State, move: ValidMove, turn: Turn): Refusal | null;
}

/** For a move with nothing to choose. */
export const oneWay = (): [object] => [{}];

function isAbout(move: Partial<Address>, { oracle, character }: Address): boolean {
  return (!oracle || oracle === move.oracle) && (!character || character === move.character);
}

/** Buttons and `play` go through the same `by` and `refusal`, so they cannot disagree. */
export function defineRule<Subject, Type extends MoveType>(
  type: Type,
  rule: Definition<Subject, Type>,
): Rule {
  const { scope } = rule;
  return {
    type,
    candidates: (state, seat) =>
      scope
        .all(state)
        .filter((subject) => !rule.by(subject, seat))
        .flatMap((subject) =>
          (rule.variants?.(subject) ?? []).map((variant) => {
            const move = { type, ...scope.address(subject), ...variant } as unknown as ValidMove<Type>;
            return { move, refusal: rule.refusal?.(subject, move, seat) ?? null };
          }),
        ),
    play: (state, given, turn) => {
      const move = given as ValidMove<Type>;
      const subject = scope.all(state).find((each) => isAbout(given, scope.address(each)));
      if (!subject) return "stale";
      const stale = given.at !== undefined && given.at !== scope.address(subject).at;
      const refusal =
        rule.by(subject, turn.seat) ??
        (stale ? "stale" : rule.refusal?.(subject, move, turn.seat)) ??
        rule.incomplete?.(move);
      if (refusal) return refusal;
      scope.advance?.(subject);
      rule.apply(subject, move, turn);
      return null;
    },
  };
}
