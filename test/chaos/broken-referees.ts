import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPackage, ROOT, sharedFiles } from "../../tools/build-package.ts";

/** Faults planted in a file of `src/table`, which a chaos run of that game has to catch. */
export const BROKEN_REFEREES = {
  "forgets which requests it played": {
    game: "cosa-nostra",
    change: ["referee/referee.ts", /slot\??\.requests\.includes\([\w.]+\)/g, "false"],
  },
  "takes over without what was still due": {
    game: "cartomancy",
    change: [
      "referee/referee.ts",
      "{ ...highest, epoch }",
      "{ ...highest, epoch, actors: [], posts: [], records: [] }",
    ],
  },
  "resumes from a replaced referee's write": {
    game: "cartomancy",
    change: ["storage/slot.ts", "second.epoch - first.epoch", "first.epoch - second.epoch"],
  },
};

/** Builds the system from a copy of the source with one fault in it, and resolves to the zip's path. */
export function buildBroken(name, out) {
  const [file, piece, replacement] = BROKEN_REFEREES[name].change;
  cpSync(join(ROOT, "src"), join(out, "src"), { recursive: true });
  cpSync(join(ROOT, "tsconfig.base.json"), join(out, "tsconfig.base.json"));
  symlinkSync(join(ROOT, "node_modules"), join(out, "node_modules"), "junction");
  const path = join(out, "src/table", file);
  const source = readFileSync(path, "utf8");
  const broken = source.replace(piece, replacement);
  if (broken === source) throw new Error(`${file} no longer holds ${piece}`);
  writeFileSync(path, broken);
  return buildPackage("system", sharedFiles(), { entry: join(out, "src/main.ts"), out });
}
