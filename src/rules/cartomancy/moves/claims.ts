import { isJoker } from "../cards.ts";
import { isSuit } from "../grades.ts";
import { applyPlay, forfeitsOwed, playRefusal, scores, turnsCard, type Play, type Use } from "../outcome.ts";
import type { Refusal } from "../refusals.ts";
import { CLAIM_SOURCES, deckOf, type Claim } from "../state.ts";
import { askGm, busyRefusal, playerOf, scoreEffect } from "./hands.ts";
import { drawCard } from "./oracles.ts";
import { defineRule, oneWay, type Turn } from "./rule.ts";
import { byOwner, handScope, who, type AtHand } from "./scopes.ts";
import { groundOf, SOURCE_RULES } from "./sources.ts";

/** C14: a third quality proposed earns a backfire. */
const FREE_PROPOSALS = 2;

/** The play that a claim would be, before its card is known. */
export function intendedPlay({ hand }: AtHand, { source, use }: Claim): Play {
  return { source, use, ...(use === "effect" && { need: hand.aim?.need }) };
}

/** Tells a quality from a specialisation of the same name. Empty for one that is only on paper. */
export function proposalKey({ source, using }: Claim): string {
  return using ? `${source}.${using}` : "";
}

export function claimRefusal(subject: AtHand, claim: Claim): Refusal | null {
  const { state, oracle, hand } = subject;
  const rule = SOURCE_RULES[claim.source];
  if (!oracle.fate) return "fateFirst";
  if (state.settings.jokerEndsOracle && oracle.drawn.some(isJoker)) return "jokerEndedOracle";
  if (hand.barred) return "barred";
  if (claim.use === "effect" && !hand.aim?.need) return "noEffectRated";
  if (!groundOf(subject, claim)) return rule.ungrounded(subject);
  if (hand.denied.includes(proposalKey(claim))) return "qualityDenied";
  const limits = { result: hand.result, bid: oracle.bid, cap: state.settings.cap };
  return (
    playRefusal(intendedPlay(subject, claim), hand.plays, limits) ??
    rule.refusal?.(subject, claim) ??
    (turnsCard(claim.use) && deckOf(state).length === 0 ? "deckTooSmall" : null)
  );
}

function usesFor({ oracle, hand }: AtHand, source: Claim["source"]): Use[] {
  const turned: Use[] = hand.aim?.need ? ["improve", "effect"] : ["improve"];
  if (source === "risk") return turned;
  return forfeitsOwed(oracle.bid, hand.plays) > 0 ? ["forfeit"] : [...turned, "action"];
}

function possibleClaims(subject: AtHand): Claim[] {
  return CLAIM_SOURCES.flatMap((source) =>
    SOURCE_RULES[source].grounds(subject).flatMap(({ wild, using }) =>
      usesFor(subject, source).map((use) => ({
        source,
        use,
        ...(wild && { wild }),
        ...(using && { using }),
      })),
    ),
  );
}

/** Whether the oracle is waiting for this character's player. */
export function isDeciding(subject: AtHand): boolean {
  if (busyRefusal(subject)) return false;
  return (
    Boolean(subject.hand.aim?.price) || possibleClaims(subject).some((claim) => !claimRefusal(subject, claim))
  );
}

export function needsNod({ state }: AtHand, { source }: Claim): boolean {
  return SOURCE_RULES[source].needsNod && !state.settings.trustQualities;
}

function isNewProposal({ hand }: AtHand, claim: Claim): boolean {
  return claim.source === "quality" && !(claim.using && hand.proposed.includes(claim.using));
}

export function earnsBackfire(subject: AtHand, claim: Claim): boolean {
  const { state, hand } = subject;
  if (!state.settings.backfire || !playerOf(subject) || !needsNod(subject, claim)) return false;
  return isNewProposal(subject, claim) && hand.proposed.length >= FREE_PROPOSALS;
}

export function playClaim(subject: AtHand, claim: Claim, words: string, turn: Turn): void {
  const { state, oracle, hand } = subject;
  const label = groundOf(subject, claim)?.label ?? "";
  const text = claim.use === "effect" && hand.aim ? hand.aim.text : words;
  const intended = {
    ...intendedPlay(subject, claim),
    ...(turnsCard(claim.use) && { card: drawCard(state, turn) }),
  };
  const { standing, reading } = applyPlay(hand, intended, oracle.trump);
  const play = { ...claim, ...intended, label, text, reading };

  SOURCE_RULES[claim.source].pay?.(subject, claim);
  Object.assign(hand, standing);
  hand.plays.push(play);
  turn.events.push({ type: "played", ...who(subject), oracle: oracle.id, play, result: hand.result });
  if (scores(reading) && play.need) {
    hand.aim = null;
    scoreEffect(subject, { text, critical: isSuit(play.need), by: "card" }, turn);
  }
}

function propose(subject: AtHand, claim: Claim, text: string, turn: Turn): void {
  const player = playerOf(subject);
  if (player && earnsBackfire(subject, claim)) {
    player.backfire += 1;
    turn.events.push({ type: "backfire", ...who(subject) });
  }
  if (isNewProposal(subject, claim)) subject.hand.proposed.push(claim.using ?? "");
  askGm(subject, { kind: "claim", claim, label: groundOf(subject, claim)?.label ?? "", text }, turn);
}

const claim = defineRule("claim", {
  scope: handScope,
  by: byOwner,
  variants: (subject) =>
    possibleClaims(subject).map((each) => {
      const needsWords = each.use === "action" || (SOURCE_RULES[each.source].needsNod && !each.using);
      return needsWords ? { ...each, text: "" } : each;
    }),
  refusal: (subject, move) => busyRefusal(subject) ?? claimRefusal(subject, move),
  apply: (subject, { source, use, wild, using, text = "" }, turn) => {
    const claimed = { source, use, ...(wild && { wild }), ...(using && { using }) };
    (needsNod(subject, claimed) ? propose : playClaim)(subject, claimed, text, turn);
  },
});

const stand = defineRule("stand", {
  scope: handScope,
  by: byOwner,
  variants: oneWay,
  refusal: (subject) => (subject.oracle.fate ? busyRefusal(subject) : "fateFirst"),
  apply: (subject, _move, { events }) => {
    subject.hand.done = true;
    events.push({ type: "stood", ...who(subject) });
  },
});

const resume = defineRule("resume", {
  scope: handScope,
  by: byOwner,
  variants: oneWay,
  refusal: ({ hand }) => (hand.done ? null : "notStood"),
  apply: (subject, _move, { events }) => {
    subject.hand.done = false;
    events.push({ type: "resumed", ...who(subject) });
  },
});

export const CLAIM_RULES = [claim, stand, resume];
