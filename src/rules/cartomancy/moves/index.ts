import { POWER_RULES } from "../powers/index.ts";
import { BACKFIRE_RULES } from "./backfires.ts";
import { BOON_RULES } from "./boons.ts";
import { CALL_RULES } from "./calls.ts";
import { CLAIM_RULES } from "./claims.ts";
import { CLOSING_RULES } from "./closing.ts";
import { EFFECT_RULES } from "./effects.ts";
import { FIGHT_RULES } from "./fights.ts";
import { GAMBLE_RULES } from "./gambles.ts";
import { GROWTH_RULES } from "./growth.ts";
import { JUDGEMENT_RULES } from "./judgements.ts";
import { ORACLE_RULES } from "./oracles.ts";
import { OVERRULE_RULES } from "./overrules.ts";
import { adopt, giveBack } from "./ready-heroes.ts";
import { REST_RULES } from "./rests.ts";
import { SEAT_RULES } from "./seats.ts";
import { SURPRISE_RULES } from "./surprises.ts";
import { consult, inspire } from "./tables.ts";
import { TACTIC_RULES } from "./tactics.ts";
import { TEMPTATION_RULES } from "./temptations.ts";
import { WOUND_RULES } from "./wounds.ts";
import type { Rule } from "./rule.ts";

/** In the order in which moves are listed: what the table is waiting for comes first. */
export const RULES: readonly Rule[] = [
  ...CALL_RULES,
  ...JUDGEMENT_RULES,
  ...WOUND_RULES,
  ...ORACLE_RULES,
  ...CLOSING_RULES,
  ...CLAIM_RULES,
  ...POWER_RULES,
  ...EFFECT_RULES,
  ...GAMBLE_RULES,
  ...FIGHT_RULES,
  ...TACTIC_RULES,
  ...BOON_RULES,
  ...TEMPTATION_RULES,
  ...SEAT_RULES,
  adopt,
  giveBack,
  ...SURPRISE_RULES,
  ...REST_RULES,
  ...BACKFIRE_RULES,
  ...GROWTH_RULES,
  consult,
  inspire,
  ...OVERRULE_RULES,
];
