import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import type { Kind } from "./manifests.ts";

export interface Release {
  /** The repository's page, such as `https://github.com/owner/name`. */
  home: string;
  tag: string;
}

const NOTICES = ["LICENSE.md", "THIRD-PARTY.md", "assets/CREDITS.txt"];

/** The notices that a package must carry, given the fonts that it ships, and lacks. */
export function missingLicences(files: Unzipped): string[] {
  const ofFonts = Object.keys(files)
    .filter((path) => path.endsWith(".woff2"))
    .map((path) => path.replace(/-\d{3}[a-z-]*\.woff2$/, ".LICENSE.txt"));
  return [...new Set([...NOTICES, ...ofFonts])].filter((path) => !files[path]?.length);
}

/** One build's files for a release, by name: its manifest with addresses, and its zip with that manifest. */
export function releaseFiles(kind: Kind, zip: Uint8Array, { home, tag }: Release): Map<string, Uint8Array> {
  if (!/^https:\/\/[^/]+\/[\w.-]+\/[\w.-]+$/.test(home))
    throw new Error(`"${home}" is not a repository's page.`);
  const files = unzipSync(zip);
  const name = `${kind}.json`;
  const built = JSON.parse(strFromU8(files[name] ?? new Uint8Array())) as { id: string; version: string };
  // Foundry offers an update only for a higher version, so a tag alone would release nothing.
  if (tag !== `v${built.version}`) throw new Error(`The tag is ${tag}, but ${name} says ${built.version}.`);
  const missing = missingLicences(files);
  if (missing.length > 0) throw new Error(`${built.id}.zip lacks ${missing.join(", ")}.`);

  const addresses = {
    url: home,
    bugs: `${home}/issues`,
    manifest: `${home}/releases/latest/download/${name}`,
    download: `${home}/releases/download/${tag}/${built.id}.zip`,
  };
  const manifest = strToU8(`${JSON.stringify({ ...built, ...addresses }, null, 2)}\n`);
  return new Map([
    [name, manifest],
    [`${built.id}.zip`, zipSync({ ...files, [name]: manifest })],
  ]);
}
