import { power } from "./entry.ts";

/** Each thread's five steps, from the least up. */
const STEPS = {
  ESP: ["Sense what is hidden", "Read a mood", "Plant a feeling", "Hear a lie", "Consult the dead"],
  Telekinesis: ["Nudge a trinket", "Shift a crate", "Work a tiny mechanism", "Throw a car", "Crush a truck"],
  Pyrokinesis: [
    "Strike a spark",
    "Fill a hearth",
    "Walk a blaze along",
    "Set a house alight",
    "Make flames dance",
  ],
  Mekakinesis: [
    "Flip a switch",
    "Run a device",
    "Run a factory machine",
    "Wake a roomful of machines",
    "Own a network",
  ],
  Domination: [
    "Tangle a tongue",
    "Put words in a mouth",
    "Give an order",
    "Rewrite a mind",
    "Bind a thrall for life",
  ],
  "Healing hands": [
    "Break a fever",
    "Restore some chips",
    "Close a wound",
    "Draw a deadly poison",
    "End a coma",
  ],
  Telepathy: [
    "Catch a passing thought",
    "Send a few words",
    "Converse in silence",
    "Dig out a secret",
    "Change a memory",
  ],
  Precognition: [
    "Feel trouble coming",
    "Dream a warning",
    "Pick the right answer",
    "Pluck a fact from a mind",
    "See tomorrow",
  ],
  Levitation: ["Hover", "Drift along", "Carry a passenger", "Fly", "Soar like a swift"],
  Teleportation: ["Blink aside", "Cross the room", "Cross the floor", "Cross the street", "Cross the city"],
  Hibernation: [
    "Make no sound",
    "Leave no sign of life",
    "Need no food or shelter",
    "Stop growing old",
    "Grow whole again",
  ],
  Empathy: ["Soothe a fright", "Dull a pain", "Mend an old hurt", "Walk through a mind", "Cast out a spirit"],
};

export const THREADS = Object.entries(STEPS).map(([name, steps]) =>
  power(name, { kind: "thread", colour: "black", steps }),
);
