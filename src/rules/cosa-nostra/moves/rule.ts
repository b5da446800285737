import { TABLE_SEAT } from "../../game.ts";
import { awaited } from "../flow.ts";
import type { Play } from "../scene.ts";
import { playerOf, type Phase, type State } from "../state.ts";
import type { FieldsOf, MoveType } from "./schema.ts";

export const REFUSALS = [
  ...(["malformed", "tooLong", "stale", "notNow", "notYours", "noText", "noSuchThing", "sceneFull"] as const),
  ...(["seated", "tableFull", "lastSeat", "emptyRole", "placed", "unexplained", "whichKeyword"] as const),
  ...(["mustNarrate", "lastToPass", "mustBet", "roleBarred", "noQueenCard", "wrongToken"] as const),
  ...(["ignoreUsed", "punishmentStands", "notHeld", "lawOnly", "noPromptLeft", "nobodyToSkip"] as const),
  ...(["ownScene", "betrayedAlready", "sameVictim", "decksTooThin", "struggleFirst"] as const),
];
export type Refusal = (typeof REFUSALS)[number];

/** One kind of move. `legalMoves`, the buttons and `play` all ask the same rule, so they cannot disagree. */
export interface Rule<Type extends MoveType = MoveType> {
  /** With none, it can be made until the game is over. */
  phases?: readonly Phase[];
  who(state: State, seat: string): boolean;
  /** The forms that are listed. A move without them is open-ended. */
  variants?(state: State, seat: string): FieldsOf<Type>[];
  /** The choice that it answers, if that is narrower than the table as it stands. */
  at?(state: State, seat: string): string;
  /** It changes nothing that others are deciding on, so it makes no button stale. */
  isAside?: boolean;
  /** It can be made after the end too. */
  outlastsGame?: boolean;
  refusal?(state: State, move: FieldsOf<Type>, seat: string): Refusal | false;
  apply(play: Play, move: FieldsOf<Type>): void;
}

export type Rules<Types extends MoveType> = { [Type in Types]: Rule<Type> };

export const IN_SCENE: readonly Phase[] = ["framing", "telling", "closing"];

export const theTable: Rule["who"] = (_state, seat) => seat === TABLE_SEAT;
export const anyPlayer: Rule["who"] = (state, seat) => playerOf(state, seat) !== undefined;
export const whoIsAwaited: Rule["who"] = (state, seat) => awaited(state).includes(seat);
export const oneForm = (): object[] => [{}];
export const withText = (): { text: string }[] => [{ text: "" }];
