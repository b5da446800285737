import { power } from "./entry.ts";

const NAMES = [
  {
    name: "Dytto",
    rules: "water and weather",
    mana: "open or running water, from a well to the sea",
    tooLittle: "whatever fits in a barrel",
    spells: "mending flesh, washing away sickness or dirt, dousing fires, breathing water, rain and frost",
    complex: "snow and ice, a frozen lake, turning liquid, drowning",
  },
  {
    name: "Efrit",
    rules: "fire",
    mana: "a living flame, be it a campfire, a torch, a lantern or an altar candle",
    tooLittle: "cold ash and unstruck matches",
    spells: "kindling, searing a wound shut, jets of flame, fury",
    complex: "lightning, turning to smoke, burning something to nothing",
  },
  {
    name: "Bowwe",
    rules: "soil and all that grows",
    mana: "trees, a garden or a rare plant",
    tooLittle: "crops, bouquets and groceries",
    spells: "befuddling, tangling vines, venom and pollen, bringing or lifting a sickness",
    complex: "waking a tree, taking a beast's shape, stepping between roots",
  },
  {
    name: "Shade",
    rules: "night and the dark",
    mana: "a cave, a loft, the foot of a well or a person's shadow",
    tooLittle: "the shadow of a mere thing",
    spells:
      "wards, unseen watchers, curses and plagues, a flying broom, hiding and disguise, hurling or breaking things, light",
    complex: "driving out a spirit, calling up a lesser demon",
  },
  {
    name: "Kernu",
    rules: "beasts and the wild",
    mana: "a wild animal, a hunter's pelt or much blood",
    tooLittle: "insects, small furs and butcher's meat",
    spells: "calling or talking to animals, thunder, frenzy, a dreadful roar",
    complex: "ruling a pack or a swarm, freezing prey, taking a beast's shape",
  },
  {
    name: "Vimme",
    rules: "images and illusion",
    mana: "a painting, a statue, still water or a cinema screen",
    tooLittle: "newsprint and television",
    spells: "vanishing, doubles and puppets, moving or mending things, muddled or smitten minds, far sight",
    complex: "smothering or turning magic, waking a statue, blindness",
  },
  {
    name: "Zefyr",
    rules: "air and motion",
    mana: "the open sky",
    tooLittle: "air under a roof, leaves or the ground",
    spells: "catching words on the wind, false sounds, a second wind, fresh heart, tripping",
    complex: "blinding or deafening, true flight, throwing a spell back, stealing breath",
  },
  {
    name: "Sabat",
    rules: "lore and charms",
    mana: "a library, a monument, a graveyard or old volumes",
    tooLittle: "part of a corpse, or one cheap book",
    spells:
      "warding circles and amulets, countering, detection, forced truth or obedience, questioning the dead",
    complex: "madness, undoing a spell, holding up a ritual",
  },
];

export const TRUE_NAMES = NAMES.map(({ name, rules, mana, tooLittle, spells, complex }) =>
  power(name, {
    kind: "trueName",
    colour: "black",
    notes: `The Name of ${rules}.\nMana: ${mana}. Not enough: ${tooLittle}.\nSpells: ${spells}.\nComplex: ${complex}.`,
  }),
);

/** One for each magnitude. Holding the Item is knowing its True Name. */
export const ENTITIES = (
  [
    ["Snick, an imp", 3, "Fetches, pries and tells tales. Nobody will miss it."],
    ["Old Rattle, a poltergeist", 2, "Throws the crockery, and sulks when it is ignored."],
    ["Velleth, a lesser demon", 1, "Does exactly what it was told, in the worst way that the words allow."],
    ["Oriel, an angel", 0, "Means well, and forgets that people have to breathe."],
    ["Ashkarun, a demon prince", -1, "Has plans of its own, and has been hoping that someone would call."],
  ] as const
).map(([name, magnitude, notes]) => power(name, { kind: "entity", magnitude, notes }));
