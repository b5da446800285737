import { SUITS, type Suit } from "../cards.ts";
import { recordPlay } from "../moves/claims.ts";
import { experienceOf } from "../moves/growth.ts";
import { busyRefusal } from "../moves/hands.ts";
import { defineRule } from "../moves/rule.ts";
import { byOwner, handScope, type AtHand } from "../moves/scopes.ts";
import { applyPlay, playRefusal, scores, type Play } from "../outcome.ts";
import { actRefusal, findPower, gainPower, leisureRefusal, note, powerRefusal, powersOf } from "./feats.ts";
import type { Plea } from "./pleas.ts";
import type { Power } from "./power.ts";

interface Charge {
  power: string;
  suit: Suit;
  use: "improve" | "effect";
}

function playOf({ hand }: AtHand, { suit, use }: Charge): Play {
  return { source: "gadget", use, suit, ...(use === "effect" && { need: hand.aim?.need }) };
}

/** C70: a charge is never spent in vain, because its suit is known. */
export function helpfulCharges(subject: AtHand): Charge[] {
  const { oracle, hand } = subject;
  const helps = (charge: Charge): boolean => {
    const play = playOf(subject, charge);
    const { standing, reading } = applyPlay(hand, play, oracle.trump);
    if (playRefusal(play, [], { result: hand.result, bid: 0, cap: 0 })) return false;
    return charge.use === "effect" ? scores(reading) : standing.result !== hand.result;
  };
  return (oracle.fate && !actRefusal(subject) ? powersOf(subject, "gadget") : [])
    .filter(({ nights }) => nights === 0)
    .flatMap(({ id: power, charges }) =>
      SUITS.filter((suit) => charges[suit] > 0).flatMap((suit) =>
        (["improve", "effect"] as const).map((use) => ({ power, suit, use })),
      ),
    )
    .filter(helps);
}

export const charge = defineRule("charge", {
  scope: handScope,
  by: byOwner,
  variants: helpfulCharges,
  refusal: (subject, { power, suit, use }) =>
    busyRefusal(subject) ??
    powerRefusal(subject, power, "gadget") ??
    (helpfulCharges(subject).some((each) => each.power === power && each.suit === suit && each.use === use)
      ? null
      : "chargeUseless"),
  apply: (subject, move, turn) => {
    const gadget = findPower(subject, move.power);
    if (!gadget) return;
    gadget.charges[move.suit] -= 1;
    recordPlay(subject, { ...playOf(subject, move), using: gadget.id, label: gadget.name, text: "" }, turn);
  },
});

/** C71: n ticks buy 2n - 1 charges. */
export function ticksFor(charges: Power["charges"]): number {
  const total = SUITS.reduce((sum, suit) => sum + charges[suit], 0);
  return total && Math.ceil((total + 1) / 2);
}

/** C71. The GM says whether the thing suits the times. */
export const BUILD: Plea<"build"> = {
  type: "build",
  refusal: (subject, { name, charges }) => {
    const { state, character } = subject;
    const [craft] = powersOf(subject, "gadgeteer");
    if (!craft) return "needsGadgeteer";
    if (!name) return "needsName";
    if (ticksFor(charges) === 0) return "needsCharge";
    if (ticksFor(charges) > experienceOf(character, state.settings)) return "tooFewTicks";
    return powerRefusal(subject, craft.id, "gadgeteer") ?? leisureRefusal(subject);
  },
  apply: (subject, { name, notes, charges }, _terms, turn) => {
    const { state, character } = subject;
    const isCopy = powersOf(subject, "gadget").some((gadget) => gadget.name === name && gadget.nights === 0);
    if (state.settings.experience === "xp") character.xp -= ticksFor(charges);
    else character.deeds = [...new Set(character.deeds)].slice(0, -ticksFor(charges));
    gainPower(subject, { kind: "gadget", name, notes, charges, nights: isCopy ? 1 : 2 });
    note(subject, isCopy ? "copying" : "building", name, turn);
  },
};
