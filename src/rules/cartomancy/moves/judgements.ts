import type { Refusal } from "../refusals.ts";
import type { Ask } from "../state.ts";
import { claimRefusal, playClaim, proposalKey } from "./claims.ts";
import { acceptOffer, EFFECT_PRICES, offerRefusal } from "./effects.ts";
import { raiseDanger, raiseRefusal } from "./gambles.ts";
import { scoreEffect, wishOf } from "./hands.ts";
import { defineRule, type Turn } from "./rule.ts";
import { RATINGS } from "./schema.ts";
import { byGm, byOwner, handScope, who, type AtHand } from "./scopes.ts";

/** C23: the usual raises. A move may name any other. */
const USUAL_RAISES = [1, 2];

function settleAsk(subject: AtHand, type: "granted" | "denied" | "withdrawn", { events }: Turn): Ask | null {
  const { ask } = subject.hand;
  subject.hand.ask = null;
  if (ask) events.push({ type, ...who(subject), ask });
  return ask;
}

const ifAsking = ({ hand }: AtHand): object[] => (hand.ask ? [{}] : []);
const unlessAsking = ({ hand }: AtHand): Refusal | null => (hand.ask ? null : "nothingAsked");

/** The request is checked again, because the sheet may have changed while it waited. */
const nod = defineRule("nod", {
  scope: handScope,
  by: byGm,
  variants: ({ hand }) => (hand.ask?.kind === "claim" || hand.ask?.kind === "offer" ? [{}] : []),
  refusal: (subject) => {
    const { ask } = subject.hand;
    if (ask?.kind === "claim") return claimRefusal(subject, ask.claim);
    return ask?.kind === "offer" ? offerRefusal(subject, ask) : "nothingAsked";
  },
  apply: (subject, _move, turn) => {
    const ask = settleAsk(subject, "granted", turn);
    if (ask?.kind === "claim") playClaim(subject, ask.claim, ask.text, turn);
    if (ask?.kind === "offer") acceptOffer(subject, ask, turn);
  },
});

/** C17. An impossible effect is denied instead. */
const rate = defineRule("rate", {
  scope: handScope,
  by: byGm,
  variants: ({ hand }) => (hand.ask?.kind === "effect" ? RATINGS.map((rating) => ({ rating })) : []),
  refusal: ({ hand }, { rating }) => {
    if (hand.ask?.kind !== "effect") return "nothingAsked";
    return rating === "free" && hand.result !== "triumph" ? "needsTriumph" : null;
  },
  apply: (subject, { rating }, turn) => {
    const ask = settleAsk(subject, "granted", turn);
    const wish = wishOf(ask?.kind === "effect" ? ask : null);
    if (rating === "free") scoreEffect(subject, { ...wish, critical: false, by: "triumph" }, turn);
    else if (rating === "oneChip") subject.hand.aim = { ...wish, price: EFFECT_PRICES.special };
    else if (rating === "twoChips") subject.hand.aim = { ...wish, price: EFFECT_PRICES.critical };
    else subject.hand.aim = { ...wish, need: rating };
  },
});

const raise = defineRule("raise", {
  scope: handScope,
  by: byGm,
  variants: ({ hand }) => (hand.ask?.kind === "dare" ? USUAL_RAISES.map((by) => ({ by })) : []),
  refusal: (subject, { by }) =>
    subject.hand.ask?.kind === "dare" ? raiseRefusal(subject, by) : "nothingAsked",
  apply: (subject, { by }, turn) => {
    const ask = settleAsk(subject, "granted", turn);
    subject.hand.dares.push({ text: ask?.kind === "dare" ? ask.text : "", raise: by });
    raiseDanger(subject, by, turn);
  },
});

const deny = defineRule("deny", {
  scope: handScope,
  by: byGm,
  variants: ifAsking,
  refusal: unlessAsking,
  apply: (subject, _move, turn) => {
    const ask = settleAsk(subject, "denied", turn);
    if (ask?.kind === "claim" && ask.claim.using) subject.hand.denied.push(proposalKey(ask.claim));
  },
});

const withdraw = defineRule("withdraw", {
  scope: handScope,
  by: byOwner,
  variants: ifAsking,
  refusal: unlessAsking,
  apply: (subject, _move, turn) => settleAsk(subject, "withdrawn", turn),
});

export const JUDGEMENT_RULES = [nod, rate, raise, deny, withdraw];
