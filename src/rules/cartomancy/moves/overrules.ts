import { highestOf } from "../cards.ts";
import { stepUp, type Grade } from "../grades.ts";
import { applyPlay, startingStanding } from "../outcome.ts";
import type { Hand, Oracle } from "../state.ts";
import { playerOf } from "./hands.ts";
import { defineRule } from "./rule.ts";
import { byGm, characterScope, handScope, oracleScope, who } from "./scopes.ts";

/** Reads a hand's cards again from a new Fate, so that nobody loses what they drew or paid for. */
function reread(hand: Hand, oracle: Oracle, fate: Grade): void {
  let standing = startingStanding(fate, highestOf(oracle.drawn));
  for (const play of hand.plays) {
    ({ standing, reading: play.reading } = applyPlay(standing, play, oracle.trump));
  }
  if (!hand.overruled) hand.result = stepUp(standing.result, hand.lifts);
}

const overruleOracle = defineRule("overruleOracle", {
  scope: oracleScope,
  by: byGm,
  refusal: ({ oracle }, { ruling }) => (ruling.field === "fate" && !oracle.fate ? "fateFirst" : null),
  apply: ({ oracle }, { ruling }, { events }) => {
    if (ruling.field === "fate") {
      oracle.fate = ruling.value;
      oracle.overruled = true;
      for (const hand of oracle.hands) reread(hand, oracle, ruling.value);
    } else {
      // Whoever went for broke stays as far above the group as they were.
      const aboveGroup = (hand: Hand): number => hand.danger - oracle.danger;
      for (const hand of oracle.hands) hand.danger = Math.max(0, ruling.value + aboveGroup(hand));
      oracle.danger = ruling.value;
    }
    events.push({ type: "overruled", who: null, ruling });
  },
});

const overruleHand = defineRule("overruleHand", {
  scope: handScope,
  by: byGm,
  refusal: ({ oracle, character }, { ruling }) => {
    if (ruling.field === "marker") {
      return character.behaviours[ruling.value] === "owned" ? null : "behaviourUnavailable";
    }
    return oracle.fate || ruling.field === "danger" || ruling.field === "barred" ? null : "fateFirst";
  },
  apply: (subject, { ruling }, { events }) => {
    Object.assign(subject.hand, { [ruling.field]: ruling.value });
    if (ruling.field === "result") subject.hand.overruled = true;
    if (ruling.field === "marker") subject.character.marker = ruling.value;
    events.push({ type: "overruled", who: who(subject), ruling });
  },
});

const overruleCharacter = defineRule("overruleCharacter", {
  scope: characterScope,
  by: byGm,
  refusal: (subject, { ruling: { field, value } }) => {
    if (field === "backfire") return playerOf(subject) ? null : "noPlayer";
    return subject.character.hasSheet && value > subject.character[field].max ? "tooManyChips" : null;
  },
  apply: (subject, { ruling }, { events }) => {
    const { field, value } = ruling;
    const player = playerOf(subject);
    if (field !== "backfire")
      subject.character[field] = { value, max: Math.max(value, subject.character[field].max) };
    else if (player) player.backfire = value;
    events.push({ type: "overruled", who: who(subject), ruling });
  },
});

export const OVERRULE_RULES = [overruleOracle, overruleHand, overruleCharacter];
