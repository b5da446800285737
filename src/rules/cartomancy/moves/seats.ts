import { TABLE_SEAT } from "../../game.ts";
import { BEHAVIOURS, markerOf, paperCharacter, type Behaviour } from "../character.ts";
import type { Refusal } from "../refusals.ts";
import { findCharacter, openHandOf, type State } from "../state.ts";
import { changeSettings } from "../settings.ts";
import { defineRule, oneWay } from "./rule.ts";
import { byGm, byOwner, characterScope, tableScope, who, type AtCharacter } from "./scopes.ts";

function hasCharacter(state: State, seat: string): boolean {
  return state.characters.some((character) => character.seats.includes(seat));
}

const join = defineRule("join", {
  scope: tableScope(() => "join"),
  by: (_subject, seat) => (seat === TABLE_SEAT ? "playersOnly" : null),
  variants: () => [{ text: "" }],
  refusal: ({ state }, { id }, seat) => {
    if (hasCharacter(state, seat)) return "hasCharacter";
    return findCharacter(state, id ?? seat) ? "malformed" : null;
  },
  apply: ({ state }, { id, text }, { seat, events }) => {
    const character = paperCharacter(id ?? seat, text || seat, seat);
    state.characters.push(character);
    if (!state.players.some((player) => player.seat === seat)) state.players.push({ seat, backfire: 0 });
    events.push({ type: "joined", ...who({ state, character }) });
  },
});

/** A character with a sheet leaves when its sheet is deleted. */
const leave = defineRule("leave", {
  scope: characterScope,
  by: byOwner,
  variants: ({ character }) => (character.hasSheet ? [] : [{}]),
  refusal: ({ state, character }) => {
    if (character.hasSheet) return "hasSheet";
    return openHandOf(state, character.id) ? "characterBusy" : null;
  },
  apply: (subject, _move, { events }) => {
    const { state, character } = subject;
    state.characters = state.characters.filter((other) => other !== character);
    events.push({ type: "left", ...who(subject) });
  },
});

/** C2, C8. */
function markerRefusal({ state, character }: AtCharacter, behaviour: Behaviour): Refusal | null {
  if (openHandOf(state, character.id)) return "markerLocked";
  if (character.behaviours[behaviour] !== "owned") return "behaviourUnavailable";
  return markerOf(character) === behaviour ? "markerThere" : null;
}

const mark = defineRule("mark", {
  scope: characterScope,
  by: byOwner,
  variants: ({ character }) =>
    BEHAVIOURS.filter((each) => character.behaviours[each] !== "forfeited").map((behaviour) => ({
      behaviour,
    })),
  refusal: (subject, { behaviour }) => markerRefusal(subject, behaviour),
  apply: (subject, { behaviour }, { events }) => {
    subject.character.marker = behaviour;
    events.push({ type: "marked", ...who(subject), behaviour });
  },
});

const configure = defineRule("configure", {
  scope: tableScope(() => "settings"),
  by: byGm,
  refusal: ({ state }, { settings: { jokers = state.settings.jokers } }) =>
    jokers !== state.settings.jokers && state.oracles.length > 0 ? "oracleOpen" : null,
  apply: ({ state }, { settings }, { events }) => {
    state.settings = changeSettings(state.settings, settings);
    events.push({ type: "configured", settings: state.settings });
  },
});

/** C21: wild cards and the qualities given up for them come back. */
const newNight = defineRule("newNight", {
  scope: tableScope((state) => `night.${state.night.number}`),
  by: byGm,
  variants: oneWay,
  refusal: ({ state }) => (state.oracles.length > 0 ? "oracleOpen" : null),
  apply: ({ state }, _move, { events }) => {
    state.night = { number: state.night.number + 1, wildsUsed: [], lostQualities: [] };
    events.push({ type: "newNight" });
  },
});

export const SEAT_RULES = [join, mark, leave, configure, newNight];
