import { CALL_RULES } from "./calls.ts";
import { CLAIM_RULES } from "./claims.ts";
import { EFFECT_RULES } from "./effects.ts";
import { GAMBLE_RULES } from "./gambles.ts";
import { JUDGEMENT_RULES } from "./judgements.ts";
import { ORACLE_RULES } from "./oracles.ts";
import { OVERRULE_RULES } from "./overrules.ts";
import type { Rule } from "./rule.ts";
import { SEAT_RULES } from "./seats.ts";

/** In the order in which moves are listed: what the table is waiting for comes first. */
export const RULES: readonly Rule[] = [
  ...CALL_RULES,
  ...JUDGEMENT_RULES,
  ...ORACLE_RULES,
  ...CLAIM_RULES,
  ...EFFECT_RULES,
  ...GAMBLE_RULES,
  ...OVERRULE_RULES,
  ...SEAT_RULES,
];
