import { busyRefusal } from "../moves/hands.ts";
import { defineRule, type Rule, type Turn } from "../moves/rule.ts";
import type { ValidMove } from "../moves/schema.ts";
import { byGm, byOwner, ownScope, who, type Address, type AtCharacter } from "../moves/scopes.ts";
import type { Refusal } from "../refusals.ts";
import { partOf } from "./feats.ts";

type PleaType = "cast" | "summon" | "banish" | "focus" | "mutate" | "shop" | "build";
export type PleaMove = ValidMove<PleaType>;
/** The terms on which the GM grants a plea. */
export type Terms = Pick<ValidMove<"grant">, "extra" | "need" | "trump">;

/** A use of a power that the rules leave to the GM's judgement. Nothing is paid until it is granted. */
export interface Plea<Type extends PleaType = PleaType> {
  type: Type;
  /** A table that trusts qualities does without the nod. */
  trusted?: boolean;
  variants?(subject: AtCharacter): Omit<ValidMove<Type>, "type" | keyof Address>[];
  /** The GM's buttons, if there is more to say than yes. */
  terms?(subject: AtCharacter): Terms[];
  /** `terms` is missing while the player is only asking. */
  refusal(subject: AtCharacter, move: ValidMove<Type>, terms?: Terms): Refusal | null;
  apply(subject: AtCharacter, move: ValidMove<Type>, terms: Terms, turn: Turn): void;
}

const AS_ASKED: Terms = { extra: 0 };

export function pleadingRefusal(subject: AtCharacter): Refusal | null {
  const part = partOf(subject);
  return part ? busyRefusal(part) : subject.character.ledger.plea && "awaitingGm";
}

function asking(plea: Plea): Rule {
  return defineRule(plea.type, {
    scope: ownScope,
    by: byOwner,
    variants: (subject) => plea.variants?.(subject) ?? [],
    refusal: (subject, move) => pleadingRefusal(subject) ?? plea.refusal(subject, move),
    apply: (subject, move, turn) => {
      if (plea.trusted && subject.state.settings.trustQualities)
        return plea.apply(subject, move, AS_ASKED, turn);
      subject.character.ledger.plea = { move, oracle: partOf(subject)?.oracle.id ?? null };
      turn.events.push({ type: "pleaded", ...who(subject) });
    },
  });
}

function dropping(type: "refuse" | "retract", by: typeof byOwner): Rule {
  return defineRule(type, {
    scope: ownScope,
    by,
    variants: ({ character }) => (character.ledger.plea ? [{}] : []),
    refusal: ({ character }) => (character.ledger.plea ? null : "nothingAsked"),
    apply: (subject, _move, { events }) => {
      subject.character.ledger.plea = null;
      events.push({ type: "pleaDropped", ...who(subject) });
    },
  });
}

/** The GM's answers count the player's steps, so that none can meet a later plea than the one on screen. */
export function pleaRules(pleas: Plea[]): Rule[] {
  const pending = ({ character }: AtCharacter): { plea: Plea; move: PleaMove } | undefined => {
    const move = character.ledger.plea?.move;
    const plea = pleas.find(({ type }) => type === move?.type);
    return move && plea && { plea, move };
  };
  const grant = defineRule("grant", {
    scope: ownScope,
    by: byGm,
    variants: (subject) => {
      const asked = pending(subject);
      return asked ? (asked.plea.terms?.(subject) ?? [AS_ASKED]) : [];
    },
    refusal: (subject, terms) => {
      const asked = pending(subject);
      return asked ? asked.plea.refusal(subject, asked.move, terms) : "nothingAsked";
    },
    apply: (subject, terms, turn) => {
      const asked = pending(subject);
      subject.character.ledger.plea = null;
      asked?.plea.apply(subject, asked.move, terms, turn);
    },
  });
  return [grant, dropping("refuse", byGm), dropping("retract", byOwner), ...pleas.map(asking)];
}

/** A plea lapses when its oracle closes, or when one opens around it. */
export function settlePlea(subject: AtCharacter): void {
  const { ledger } = subject.character;
  if (ledger.plea && ledger.plea.oracle !== (partOf(subject)?.oracle.id ?? null)) ledger.plea = null;
}
