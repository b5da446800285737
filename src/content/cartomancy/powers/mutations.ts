import type { Colour } from "../../../rules/cartomancy/cards.ts";
import { power } from "./entry.ts";

/** A name, what it does, and its damage if it is a weapon. */
type Mutation = [string, string, number?];

export const MUTATION_GROUPS: { group: string; colour: Colour; mutations: Mutation[] }[] = [
  {
    group: "Weapon",
    colour: "red",
    mutations: [
      ["Claws", "Talons, horns or spines.", 1],
      ["Toad skin", "Poison to the touch."],
      ["Killing aura", "The air around you scalds, or freezes.", 1],
    ],
  },
  {
    group: "Attack",
    colour: "red",
    mutations: [
      ["Banshee throat", "A shriek that breaks glass across the street."],
      ["Vitriol lungs", "You breathe out acid."],
      ["Numbing spittle", "Whoever it hits cannot move."],
      ["Ember palms", "Your grip burns.", 1],
      ["Dread musk", "People near you panic."],
      ["Drowning kiss", "It empties the lungs."],
      ["Nerve leech", "You feed on other people's Confidence."],
      ["Shock wave", "Raw force, thrown from the hands."],
    ],
  },
  {
    group: "Movement",
    colour: "red",
    mutations: [
      ["Gecko grip", "Walls are floors."],
      ["Flea legs", "A rooftop is one jump away."],
      ["Hollow bones", "You float when you wish."],
      ["Rubber sinews", "You bounce so far that it looks like flight."],
      ["Velvet tread", "You make no sound at all."],
    ],
  },
  {
    group: "Defence",
    colour: "red",
    mutations: [
      ["Rhino hide", "Blades skid off."],
      ["Salamander blood", "One element cannot hurt you."],
      ["Repelling field", "Things stop just short of you."],
      ["Null signature", "No sensor or alarm notices you."],
      ["Cuttlefish skin", "You match whatever is behind you."],
      ["Cockroach gut", "You shrug off radiation, or poison."],
      ["Starfish flesh", "Your strength grows back."],
      ["Prickling nape", "You know a moment before it happens."],
    ],
  },
  {
    group: "Healing",
    colour: "black",
    mutations: [
      ["Calming scent", "Feelings settle around you."],
      ["Tonic touch", "Someone gets a chip back."],
      ["Knitting saliva", "It closes a wound."],
      ["Living antidote", "Your blood beats any poison."],
      ["Waking call", "You reach those who will not wake."],
    ],
  },
  {
    group: "Oddity",
    colour: "red",
    mutations: [
      ["Mimic's touch", "You borrow someone's quality for an hour."],
      ["Putty face", "You look like whom you please."],
      ["Telescoping frame", "You shrink and grow."],
      ["Boneless", "You pour through a letterbox."],
      ["Gills", "Water is as good as air."],
      ["Third arm", "Or a tail that is as handy."],
      ["Beast tongue", "Animals answer you."],
      ["Elemental kin", "One element does your bidding."],
      ["Queen's scent", "One species does your bidding."],
      ["Rift fingers", "You tear doors into elsewhere."],
    ],
  },
  {
    group: "Mind",
    colour: "black",
    mutations: [
      ["Mood weaver", "Others feel what you choose."],
      ["Puppeteer", "Others do what you choose."],
      ["Siren voice", "Whoever listens is yours."],
    ],
  },
  {
    group: "For a campaign without psionics",
    colour: "black",
    mutations: [
      ["Open skull", "Thoughts pass in and out."],
      ["Engine whisperer", "Machines obey."],
      ["Unseen hand", "Things move when you stare."],
      ["Tomorrow's eye", "You see what is about to be."],
      ["Feelers", "You sense what is hidden."],
      ["Weightless will", "You think yourself off the ground."],
      ["Tinder gaze", "Things catch fire when you stare."],
      ["Raw nerves", "You feel what others feel."],
      ["Iron stare", "Weaker minds give way."],
    ],
  },
];

export const MUTATIONS = MUTATION_GROUPS.flatMap(({ group, colour, mutations }) =>
  mutations.map(([name, notes, damage = 0]) =>
    power(name, { kind: "mutation", colour, damage, notes: `${group}. ${notes}` }),
  ),
);

export const NATURAL_WEAPON = power("Fangs", {
  kind: "naturalWeapon",
  colour: "red",
  notes:
    "A plain quality that gives its card and costs no humanity. It deals 1 damage for each time it is taken.",
});
