import type { Refusal } from "../refusals.ts";
import { askGm, busyRefusal } from "./hands.ts";
import { beforeAnyCard } from "./oracles.ts";
import { defineRule, oneWay, type Turn } from "./rule.ts";
import { MAX_NUMBER } from "./schema-parts.ts";
import { byOwner, handScope, who, type AtHand } from "./scopes.ts";

/** C24: no danger counts as 1, or the first step would be free. */
function raisedDanger({ hand }: AtHand, by: number): number {
  return Math.max(hand.danger, 1) + by;
}

export function raiseRefusal(subject: AtHand, by: number): Refusal | null {
  return raisedDanger(subject, by) > MAX_NUMBER ? "dangerAtLimit" : null;
}

export function raiseDanger(subject: AtHand, by: number, { events }: Turn): void {
  subject.hand.danger = raisedDanger(subject, by);
  events.push({ type: "endangered", ...who(subject), danger: subject.hand.danger });
}

/** C23: going for broke. The GM then names the raise. */
const dare = defineRule("dare", {
  scope: handScope,
  by: byOwner,
  variants: () => [{ text: "" }],
  refusal: busyRefusal,
  apply: (subject, { text }, turn) => askGm(subject, { kind: "dare", text }, turn),
});

/** C24. */
const duel = defineRule("duel", {
  scope: handScope,
  by: byOwner,
  variants: oneWay,
  refusal: (subject) => beforeAnyCard(subject) ?? busyRefusal(subject) ?? raiseRefusal(subject, 1),
  apply: (subject, _move, turn) => {
    subject.hand.duel += 1;
    raiseDanger(subject, 1, turn);
  },
});

export const GAMBLE_RULES = [dare, duel];
