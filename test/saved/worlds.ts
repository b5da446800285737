import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = join(import.meta.dirname, "worlds");

/** The releases that saved a world, oldest first. */
export const RELEASES = readdirSync(FOLDER)
  .map((name) => name.replace(/\.world$/, ""))
  .sort(new Intl.Collator("en", { numeric: true }).compare);

/** A new copy of a release's world, and what each of its tables showed when it was saved. */
export function savedBy(release: string) {
  return JSON.parse(readFileSync(join(FOLDER, `${release}.world`), "utf8"));
}
