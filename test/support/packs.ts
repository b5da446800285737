import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

/** A built zip's manifest and files, and each pack's documents as Foundry's own tool reads them back. */
export async function extractPacks(kind) {
  const files = unzipSync(readFileSync(`dist/black-hand${kind === "system" ? "-system" : ""}.zip`));
  const manifest = JSON.parse(new TextDecoder().decode(files[`${kind}.json`]));
  const scratch = mkdtempSync(join(tmpdir(), "black-hand-packs-"));
  const packs = {};
  try {
    for (const { name, path } of manifest.packs) {
      const [compiled, extracted] = [join(scratch, path), join(scratch, name)];
      mkdirSync(compiled, { recursive: true });
      for (const file of Object.keys(files).filter((each) => each.startsWith(`${path}/`))) {
        writeFileSync(join(compiled, basename(file)), files[file]);
      }
      await extractPack(compiled, extracted);
      packs[name] = readdirSync(extracted).map((file) =>
        JSON.parse(readFileSync(join(extracted, file), "utf8")),
      );
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return { manifest, files, packs };
}

export const isFolder = ({ _key }) => _key.startsWith("!folders!");
