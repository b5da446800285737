import type { Card } from "./cards.ts";
import type { Behaviour, Chip } from "./character.ts";
import type { Grade, Trump } from "./grades.ts";
import type { OracleReport } from "./report.ts";
import type { Settings } from "./settings.ts";
import type { Ask, Call, Effect, HandPlay } from "./state.ts";

/** The name travels with the id, so that an event can be worded after its character is gone. */
export interface Who {
  character: string;
  name: string;
}

export type Ruling =
  | { field: "fate" | "result"; value: Grade }
  | { field: "danger" | "backfire" | Chip; value: number }
  | { field: "marker"; value: Behaviour }
  | { field: "suspense" | "fumble" | "struck" | "barred"; value: boolean };

export type Event =
  | { type: "opened"; oracle: number; trump: Trump; bid: number; danger: number }
  | { type: "dealt"; oracle: number; bid: number; danger: number }
  | { type: "turned"; oracle: number; card: Card }
  | { type: "fate" | "closed"; oracle: number; report: OracleReport }
  | ({ type: "joined" | "left" | "stood" | "resumed" | "declined" | "backfire" } & Who)
  | ({ type: "marked"; behaviour: Behaviour } & Who)
  | ({ type: "asked" | "granted" | "denied" | "withdrawn"; ask: Ask } & Who)
  | ({ type: "played"; oracle: number; play: HandPlay; result: Grade } & Who)
  | ({ type: "scored"; effect: Effect } & Who)
  | ({ type: "endangered"; danger: number } & Who)
  | ({ type: "paid"; chip: Chip; count: number } & Who)
  | { type: "called" | "callEnded"; call: Call }
  | { type: "overruled"; who: Who | null; ruling: Ruling }
  | { type: "configured"; settings: Settings }
  | { type: "newNight" };
