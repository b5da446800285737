import { ACTION } from "./action.ts";
import { INTRIGUE } from "./intrigue.ts";

export const SAMPLE_ORACLES = [...ACTION, ...INTRIGUE];
