import { BEHAVIOURS, markerOf } from "../character.ts";
import { consequence } from "../conditions.ts";
import { harmCharacter } from "../harm.ts";
import { defineRule, oneWay } from "./rule.ts";
import { beginningScope, byGm, gmScope, rulingScope, who } from "./scopes.ts";

/** C26: markers stay free while the countdown shows. The next oracle ends it. */
const initiative = defineRule("initiative", {
  scope: beginningScope,
  by: byGm,
  variants: oneWay,
  apply: ({ state }, _move, { events }) => {
    state.alarm = { id: state.nextId++, behaviour: null, ready: [] };
    events.push({ type: "alarm", behaviour: null });
  },
});

/** C27: markers lock, and only those on the named suit act in the next oracle. */
const suddenly = defineRule("suddenly", {
  scope: beginningScope,
  by: byGm,
  variants: ({ state }) =>
    BEHAVIOURS.filter((each) => each !== "special" || state.settings.specialSuit).map((behaviour) => ({
      behaviour,
    })),
  apply: ({ state }, { behaviour }, { events }) => {
    const ready = state.characters
      .filter((character) => markerOf(character) === behaviour)
      .map(({ id }) => id);
    state.alarm = { id: state.nextId++, behaviour, ready };
    events.push({ type: "alarm", behaviour });
  },
});

/** C27. The marker cannot move here, so it is the GM who says that a player reached for it. */
const reach = defineRule("reach", {
  scope: rulingScope,
  by: byGm,
  variants: ({ state }) => (state.alarm?.behaviour ? [{}] : []),
  refusal: ({ state }) => (state.alarm?.behaviour ? null : "noAlarm"),
  apply: (subject, _move, { events }) => {
    harmCharacter(subject.character, consequence({ confidenceDamage: 1 }), subject.state.settings);
    events.push({ type: "noted", ...who(subject), note: "reached", text: "" });
  },
});

const calm = defineRule("calm", {
  scope: gmScope,
  by: byGm,
  variants: oneWay,
  refusal: ({ state }) => (state.alarm ? null : "noAlarm"),
  apply: ({ state }, _move, { events }) => {
    state.alarm = null;
    events.push({ type: "calmed" });
  },
});

export const SURPRISE_RULES = [initiative, suddenly, reach, calm];
