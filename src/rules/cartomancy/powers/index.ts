import type { Event } from "../events.ts";
import type { Rule } from "../moves/rule.ts";
import type { AtHand } from "../moves/scopes.ts";
import { findCharacter, type State } from "../state.ts";
import { ARTIFACT_RULES, settleMisfires } from "./artifacts.ts";
import { force, SHOP } from "./cyber.ts";
import { lostTo } from "./decline.ts";
import { note } from "./feats.ts";
import { BUILD, charge, helpfulCharges } from "./gadgets.ts";
import { KATA_RULES } from "./katas.ts";
import { mayMutate, MUTATE, screen } from "./mutations.ts";
import { pleaRules, settlePlea } from "./pleas.ts";
import { FOCUS, PSIONIC_RULES, settleRage } from "./psionics.ts";
import { CAST } from "./sorcery.ts";
import { BANISH, settleUpkeep, SUMMON, SUMMONING_RULES } from "./summoning.ts";
import { fire, openings } from "./triggers.ts";

export const POWER_RULES: Rule[] = [
  ...[fire, charge, force, screen],
  ...pleaRules([CAST, SUMMON, BANISH, FOCUS, MUTATE, SHOP, BUILD]),
  ...[...SUMMONING_RULES, ...KATA_RULES, ...PSIONIC_RULES, ...ARTIFACT_RULES],
];

/** Whether a power is on offer that the oracle should wait for. */
export function hasOffer(subject: AtHand): boolean {
  return openings(subject).length + helpfulCharges(subject).length > 0 || mayMutate(subject);
}

/** What powers do by themselves, after any move. */
export function settlePowers(before: State, state: State, events: Event[]): void {
  const log = { events };
  for (const character of state.characters) {
    const subject = { state, character };
    const loss = character.seats.length > 0 && lostTo(character, state.settings);
    settlePlea(subject);
    settleMisfires(subject, log);
    settleUpkeep(subject, log);
    settleRage(subject, findCharacter(before, character.id), log);
    if (!loss) continue;
    character.seats = [];
    note(subject, loss, "", log);
  }
}
