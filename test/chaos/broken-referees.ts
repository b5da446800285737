import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPackage, ROOT, sharedFiles } from "../../tools/build-package.ts";

/** Faults planted in the source, which a chaos run has to catch: the file, a piece of it and its replacement. */
export const BROKEN_REFEREES = {
  "forgets which requests it played": ["referee.ts", /slot\??\.requests\.includes\([\w.]+\)/g, "false"],
  "resumes from a replaced referee's write": [
    "slot.ts",
    "second.epoch - first.epoch",
    "first.epoch - second.epoch",
  ],
  "drops what a commit left undone": ["referee.ts", "...this.#followUps.due(slot)", "posts: [], records: []"],
  "skips the sheets that its forerunner left": [
    "referee.ts",
    "{ ...highest, epoch }",
    "{ ...highest, epoch, actors: [] }",
  ],
};

/** Builds the system from a copy of the source with one fault in it, and resolves to the zip's path. */
export function buildBroken(name, out) {
  const [file, piece, replacement] = BROKEN_REFEREES[name];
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
