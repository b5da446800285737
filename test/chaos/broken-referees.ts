/** Faults planted in a file of `src`, which a chaos run of that game has to catch. */
export const BROKEN_REFEREES = {
  "forgets which requests it played": {
    game: "cosa-nostra",
    change: ["table/referee/referee.ts", /slot\??\.requests\.includes\([\w.]+\)/g, "false"],
  },
  "takes over without what was still due": {
    game: "cartomancy",
    change: [
      "table/referee/referee.ts",
      "{ ...highest, epoch }",
      "{ ...highest, epoch, actors: [], posts: [], records: [] }",
    ],
  },
  "resumes from a replaced referee's write": {
    game: "cartomancy",
    change: ["table/storage/slot.ts", "second.epoch - first.epoch", "first.epoch - second.epoch"],
  },
  "does not catch up after a dropped link": {
    game: "mafia-mania",
    change: ["foundry/link.ts", "catchUp(isPlaying)", "Promise.resolve(true)"],
  },
  "lets the later of two crossed edits win": {
    game: "cartomancy",
    change: ["src/boot.ts", "    repairCrossedEdits();\n", ""],
  },
};
