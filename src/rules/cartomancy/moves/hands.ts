import type { Chip } from "../character.ts";
import type { Refusal } from "../refusals.ts";
import type { Ask, Effect, Hand, State } from "../state.ts";
import type { Turn } from "./rule.ts";
import { who, type AtCharacter } from "./scopes.ts";

type WithHand = AtCharacter & { hand: Hand };

/** A character does one thing at a time. */
export function busyRefusal({ hand }: WithHand): Refusal | null {
  if (hand.ask) return "awaitingGm";
  return hand.done ? "stood" : null;
}

export function askGm(subject: WithHand, ask: Ask, { events }: Turn): void {
  subject.hand.ask = ask;
  events.push({ type: "asked", ...who(subject), ask });
}

export function scoreEffect(subject: WithHand, effect: Effect, { events }: Turn): void {
  subject.hand.effects.push(effect);
  events.push({ type: "scored", ...who(subject), effect });
}

export function chipRefusal({ character }: AtCharacter, chip: Chip, count: number): Refusal | null {
  return character[chip].value < count ? "tooFewChips" : null;
}

export function payChips(subject: AtCharacter, chip: Chip, count: number, { events }: Turn): void {
  subject.character[chip].value -= count;
  if (count > 0) events.push({ type: "paid", ...who(subject), chip, count });
}

/** C73: backfires belong to the player, not to the character. */
export function playerOf({ state, character }: AtCharacter): State["players"][number] | undefined {
  return state.players.find(({ seat }) => seat === character.seats[0]);
}
