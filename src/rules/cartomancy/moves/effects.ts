import { CHIPS, type Chip } from "../character.ts";
import { boutOf, foesIn, MANOEUVRES } from "../fight/fight.ts";
import { foeName, isStanding } from "../fight/foe.ts";
import { is } from "../conditions.ts";
import type { Refusal } from "../refusals.ts";
import { OFFERS, type Effect, type Offer, type Tactic } from "../state.ts";
import { askGm, busyRefusal, chipRefusal, payChips, scoreEffect, shiftResult, wishOf } from "./hands.ts";
import { defineRule, type Turn } from "./rule.ts";
import { byOwner, handScope, type AtHand } from "./scopes.ts";

/** C17, C25: what an effect costs in chips. */
export const EFFECT_PRICES = { special: 1, critical: 2 };

interface Offered {
  chip: Chip;
  buys: Offer;
}

function latestSpecial({ hand }: AtHand): Effect | undefined {
  return hand.effects.findLast(({ critical }) => !critical);
}

export function offerRefusal(subject: AtHand, { chip, buys }: Offered): Refusal | null {
  if (!subject.oracle.fate) return "fateFirst";
  if (buys === "result" && subject.hand.result === "triumph") return "alreadyTriumph";
  if (buys === "critical" && !latestSpecial(subject)) return "noSpecialEffect";
  return chipRefusal(subject, chip, 1);
}

export function acceptOffer(subject: AtHand, { chip, buys }: Offered, turn: Turn): void {
  const special = latestSpecial(subject);
  payChips(subject, chip, 1, turn);
  if (buys === "critical" && special) special.critical = true;
  if (buys === "result") shiftResult(subject.hand, 1);
}

/** C31, C77: in a fight, what an effect can do to each foe in sight. */
function tacticsFor({ state, oracle }: AtHand): Tactic[] {
  return foesIn(state.fight, boutOf(state, oracle))
    .filter((foe) => isStanding(foe) && !foe.hidden)
    .flatMap((foe) => MANOEUVRES.map((does) => ({ does, foe: foe.id, foeName: foeName(foe) })));
}

export function findTactic(subject: AtHand, { does, foe }: Partial<Tactic>): Tactic | undefined {
  return tacticsFor(subject).find((tactic) => tactic.does === does && tactic.foe === foe);
}

/** C17: the GM rates an effect first, so the player knows the odds before spending a card on it. */
const propose = defineRule("propose", {
  scope: handScope,
  by: byOwner,
  variants: (subject) => [
    { text: "" },
    ...tacticsFor(subject).map(({ does, foe }) => ({ text: "", does, foe })),
  ],
  refusal: (subject, move) => {
    if (!subject.oracle.fate) return "fateFirst";
    if (is(subject.character, "helpless")) return "helpless";
    if (subject.hand.hindrance === "surprised") return "surprised";
    return (
      busyRefusal(subject) ?? ((move.does ?? move.foe) && !findTactic(subject, move) ? "unknownFoe" : null)
    );
  },
  apply: (subject, move, turn) => {
    const tactic = findTactic(subject, move);
    askGm(subject, { kind: "effect", text: move.text, ...(tactic && { tactic }) }, turn);
  },
});

const buy = defineRule("buy", {
  scope: handScope,
  by: byOwner,
  variants: ({ hand }) => {
    const price = hand.aim?.price;
    if (!price) return [];
    return Array.from({ length: price + 1 }, (_, confidence) => ({
      efforts: price - confidence,
      confidence,
    }));
  },
  refusal: (subject, { efforts, confidence }) => {
    const price = subject.hand.aim?.price;
    if (!price) return "noEffectRated";
    if (efforts + confidence !== price) return "wrongPrice";
    return (
      busyRefusal(subject) ??
      chipRefusal(subject, "efforts", efforts) ??
      chipRefusal(subject, "confidence", confidence)
    );
  },
  apply: (subject, payment, turn) => {
    const { hand } = subject;
    for (const chip of CHIPS) payChips(subject, chip, payment[chip], turn);
    const critical = hand.aim?.price === EFFECT_PRICES.critical;
    scoreEffect(subject, { ...wishOf(hand.aim), critical, by: "chips" }, turn);
    hand.aim = null;
  },
});

/** C25: a chip for a better result, or to make a special effect critical, if the GM agrees. */
const offer = defineRule("offer", {
  scope: handScope,
  by: byOwner,
  variants: () => OFFERS.flatMap((buys) => CHIPS.map((chip) => ({ chip, buys }))),
  refusal: (subject, move) => busyRefusal(subject) ?? offerRefusal(subject, move),
  apply: (subject, { chip, buys }, turn) => askGm(subject, { kind: "offer", chip, buys }, turn),
});

export const EFFECT_RULES = [propose, buy, offer];
