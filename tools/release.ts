import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestFor } from "./manifests.ts";
import { releaseFiles } from "./release-files.ts";

const [home, tag, out] = process.argv.slice(2);
if (!home || !tag || !out) throw new Error("Usage: tsx tools/release.ts <repository's page> <tag> <folder>");

const files = (["module", "system"] as const).flatMap((kind) => {
  const zip = readFileSync(join(import.meta.dirname, `../dist/${manifestFor(kind).id}.zip`));
  return [...releaseFiles(kind, zip, { home, tag })];
});
mkdirSync(out, { recursive: true });
for (const [name, content] of files) writeFileSync(join(out, name), content);
console.log(`Wrote ${files.map(([name]) => name).join(", ")} to ${out}`);
