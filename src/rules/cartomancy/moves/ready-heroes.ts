import * as v from "valibot";
import { TABLE_SEAT } from "../../game.ts";
import { isAlive, type Sheet } from "../character.ts";
import { defineRule, oneWay } from "./rule.ts";
import { ofCharacter } from "./schema-parts.ts";
import { ownScope, who } from "./scopes.ts";

export const adoptSchema = v.object({ type: v.literal("adopt"), ...ofCharacter });

export function isOnOffer(character: Sheet): boolean {
  return character.ready === true && character.seats.length === 0 && isAlive(character);
}

/** A player takes a ready hero. Of two who reach for the same one, the second is told so. */
export const adopt = defineRule("adopt", {
  scope: ownScope,
  by: ({ character }, seat) => {
    if (seat === TABLE_SEAT) return "playersOnly";
    return isOnOffer(character) ? null : "heroTaken";
  },
  variants: oneWay,
  refusal: ({ state }, _move, seat) =>
    state.characters.some((each) => each.seats.includes(seat) && isAlive(each)) ? "hasCharacter" : null,
  apply: (subject, _move, { seat, events }) => {
    const { state, character } = subject;
    character.seats = [seat];
    if (!state.players.some((player) => player.seat === seat)) state.players.push({ seat, backfire: 0 });
    events.push({ type: "joined", ...who(subject) });
  },
});
