import type { SampleOracle } from "./oracle.ts";

export const INTRIGUE: SampleOracle[] = [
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
