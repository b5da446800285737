import type { SampleOracle } from "./oracle.ts";

export const ACTION: SampleOracle[] = [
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
      triumph: "Your blow lands.",
      success: "You have them on the back foot.",
      failure: "Theirs is the blow that lands.",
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
];
