import type { Suit } from "../../rules/cartomancy/cards.ts";
import type { Grade } from "../../rules/cartomancy/grades.ts";

/** The bids that every ladder of examples runs through, from the easiest. */
export const LADDER = [3, 2, 1, 0, -1];

export interface SampleOracle {
  name: string;
  /** An example for each bid of the ladder. */
  bids: string[];
  trumps: Record<Suit, string>;
  results: Record<Grade | "fumble", string>;
}

export const SAMPLE_ORACLES: SampleOracle[] = [
  {
    name: "Combat",
    bids: [
      "A nameless bruiser",
      "A guard who knows the job",
      "Someone truly dangerous",
      "The boss's pet killer",
      "The boss in person",
    ],
    trumps: {
      hearts: "Trading blows",
      diamonds: "Fencing for an opening",
      spades: "One will against another",
      clubs: "A merciless public quarrel",
    },
    results: {
      triumph: "The enemy is hurt.",
      success: "You gain the upper hand.",
      failure: "You are hurt.",
      fumble: "A weapon breaks, a friend is hit, or you are taken.",
    },
  },
  {
    name: "Chase",
    bids: [
      "One stray dog",
      "A wolf, or a pack of dogs",
      "A lion, or a pack of wolves",
      "A werewolf, or a pride of lions",
      "The lord of all werewolves",
    ],
    trumps: {
      hearts: "On foot, lungs burning",
      diamonds: "In the saddle",
      spades: "At the controls of something fast",
      clubs: "After a fickle heart",
    },
    results: {
      triumph: "You win clear.",
      success: "You are among the leaders.",
      failure: "You trail behind.",
      fumble: "You take a spill, or something snaps.",
    },
  },
  {
    name: "Contest",
    bids: [
      "Best on the block",
      "Best in the county",
      "Against the country's professionals",
      "Against the world's best",
      "Against the record book",
    ],
    trumps: {
      hearts: "Strength and stamina",
      diamonds: "A steady hand or a light step",
      spades: "Chess, riddles and figures",
      clubs: "Winning the judges over",
    },
    results: {
      triumph: "You set a record.",
      success: "You take a place on the podium.",
      failure: "You are an also-ran.",
      fumble: "You are laughed at, or carried off.",
    },
  },
  {
    name: "Trap or ambush",
    bids: [
      "A string across the hall",
      "A pit under leaves",
      "Steel jaws in the grass",
      "A mine, or a tomb-builder's masterpiece",
      "A killer too small to see",
    ],
    trumps: {
      hearts: "Diving clear",
      diamonds: "Ducking or turning it aside",
      spades: "Working out the mechanism",
      clubs: "Not falling for a loaded question",
    },
    results: {
      triumph: "You turn the tables on them.",
      success: "You see it in time.",
      failure: "You walk right in.",
      fumble: "You take your friends in with you.",
    },
  },
  {
    name: "Exploration",
    bids: [
      "With a good map",
      "With a map of hostile country",
      "Into a great blank space",
      "Over an uncharted sea",
      "Out of this world altogether",
    ],
    trumps: {
      hearts: "Enduring cold, heat and hunger",
      diamonds: "Scaling what is in the way",
      spades: "Keeping your bearings in a maze",
      clubs: "Getting on with those who live there",
    },
    results: {
      triumph: "You find the quickest way.",
      success: "You get there, slowly.",
      failure: "You lose time and strength.",
      fumble: "You are lost, and not alone.",
    },
  },
  {
    name: "Disease",
    bids: [
      "A seasonal chill",
      "The first cases of an outbreak",
      "An outbreak at its height",
      "The great plague",
      "A fever from another planet",
    ],
    trumps: {
      hearts: "Fighting it off",
      diamonds: "Nursing others without catching it",
      spades: "Finding the remedy",
      clubs: "Teaching a town to cope",
    },
    results: {
      triumph: "It can never touch you again.",
      success: "A day's temperature, no more.",
      failure: "You take to your bed.",
      fumble: "You are at death's door, and contagious.",
    },
  },
  {
    name: "Survival",
    bids: [
      "A day without food",
      "Two days without food",
      "A day among the dunes",
      "A day on the polar ice",
      "An hour in deep frost, unclothed",
    ],
    trumps: {
      hearts: "Going without",
      diamonds: "Building a roof and a fire",
      spades: "Reading strange country",
      clubs: "Keeping a party working together",
    },
    results: {
      triumph: "You make a camp to be proud of.",
      success: "You scrape through.",
      failure: "You suffer, and the stores run low.",
      fumble: "You collapse with nothing left.",
    },
  },
  {
    name: "Machines",
    bids: [
      "An everyday run",
      "A known move in a known machine",
      "Something showy, or under pressure",
      "A job for a specialist",
      "What nobody has yet survived",
    ],
    trumps: {
      hearts: "Anything pulled by an animal",
      diamonds: "Gears and levers",
      spades: "Instruments and circuits",
      clubs: "Getting the best from a crew",
    },
    results: {
      triumph: "Flawless, and people saw it.",
      success: "Greasy to the elbows, you get it done.",
      failure: "Greasy to the elbows, you give up.",
      fumble: "An important part comes off.",
    },
  },
  {
    name: "Seduction",
    bids: [
      "Someone already keen",
      "An old flame",
      "A colleague",
      "The heir to the throne",
      "A vampire, and living to tell it",
    ],
    trumps: {
      hearts: "They admire a physique",
      diamonds: "They admire clever hands",
      spades: "They admire a mind",
      clubs: "They want moonlight and verses",
    },
    results: {
      triumph: "They are smitten on the spot.",
      success: "It takes a while, but it takes.",
      failure: "You are turned down flat.",
      fumble: "The whole town hears of it.",
    },
  },
  {
    name: "Lying",
    bids: [
      "To a doting parent",
      "To your employer",
      "To the one who shares your bed",
      "To counter-intelligence",
      "To their finest interrogator",
    ],
    trumps: {
      hearts: "Keeping your pulse down",
      diamonds: "Faking the papers",
      spades: "Keeping the story straight",
      clubs: "Carrying it off at a family dinner",
    },
    results: {
      triumph: "You half believe it yourself.",
      success: "Thin, but it passes.",
      failure: "They are not buying. Money might help.",
      fumble: "You are caught out and locked up.",
    },
  },
  {
    name: "Leadership",
    bids: [
      "A noisy classroom",
      "People who would rather be elsewhere",
      "A gang of convicts",
      "An army in flight",
      "A prison in full riot",
    ],
    trumps: {
      hearts: "By sheer presence",
      diamonds: "By patience, step by step",
      spades: "By an argument with no holes",
      clubs: "By stirring their hearts",
    },
    results: {
      triumph: "They would follow you anywhere.",
      success: "They hold.",
      failure: "They start to drift away.",
      fumble: "They break all at once.",
    },
  },
  {
    name: "Disguise",
    bids: [
      "A costume for small children",
      "A relative's voice on the telephone",
      "A glance from a border guard",
      "A long, close inspection",
      "Passing as someone nothing like you",
    ],
    trumps: {
      hearts: "Fooling the family dog",
      diamonds: "Fooling a checkpoint",
      spades: "Fooling the files",
      clubs: "Fooling someone who loves them",
    },
    results: {
      triumph: "They take you into their confidence.",
      success: "You are waved through.",
      failure: "Someone looks twice and starts asking.",
      fumble: "You are unmasked at the worst moment.",
    },
  },
  {
    name: "Enigma",
    bids: [
      "A hard quiz question",
      "The twist in a thriller",
      "The truth behind a legend",
      "A murder unsolved for a century",
      "A cipher hidden in scripture",
    ],
    trumps: {
      hearts: "A puzzle solved by sweat",
      diamonds: "A thousand small pieces to fit",
      spades: "A matter of old books",
      clubs: "A tangle of who is whose child",
    },
    results: {
      triumph: "You see all of it at a glance.",
      success: "You get there by plodding.",
      failure: "Hours go by, and tempers with them.",
      fumble: "You are certain, and wrong.",
    },
  },
  {
    name: "Investigation",
    bids: [
      "Tracing someone in a small town",
      "Putting a name to a crook",
      "Finding one who retired and hid",
      "Picking out the spy in a syndicate",
      "Naming the mind behind an invasion",
    ],
    trumps: {
      hearts: "Shoe leather and hard knocks",
      diamonds: "Going over it inch by inch",
      spades: "Records and archives",
      clubs: "A banknote in the right hand",
    },
    results: {
      triumph: "You know who, and where they are now.",
      success: "The pieces join at last.",
      failure: "Sleepless nights, and no lead.",
      fumble: "You accuse an innocent.",
    },
  },
  {
    name: "Etiquette",
    bids: [
      "Dinner with the in-laws",
      "An interview for a good post",
      "Running a wedding",
      "Chairing a meeting of spymasters",
      "A peace conference, mid-war",
    ],
    trumps: {
      hearts: "Smiling for hours on end",
      diamonds: "Getting every seat and fork right",
      spades: "Knowing what must never be said",
      clubs: "Parting guests who are about to fight",
    },
    results: {
      triumph: "They will talk of it for years.",
      success: "Every small crisis is smoothed over.",
      failure: "Guests leave offended.",
      fumble: "You can never show your face again.",
    },
  },
  {
    name: "The occult",
    bids: [
      "Parlour conjuring",
      "A charm on a weak mind",
      "A spell with real force",
      "A long and intricate rite",
      "Opening a way between worlds",
    ],
    trumps: {
      hearts: "Paid for in blood",
      diamonds: "Measured out in a laboratory",
      spades: "Chanted in a dead tongue",
      clubs: "Bargained for with a fiend",
    },
    results: {
      triumph: "It works beyond your hopes.",
      success: "It works as written.",
      failure: "A spark, a smell, and nothing more.",
      fumble: "It turns on you, and something notices.",
    },
  },
];
