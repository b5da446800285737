import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";

const SMALLEST_REWRITE_BYTES = 4 * 1024 * 1024;

/**
 * A snapshot on the first line, then one line for each later change. Appending keeps a write's cost
 * independent of the world's size, and a line counts only once its newline is there.
 */
export class WorldFile {
  readonly path: string;
  #bytes = 0;
  #snapshotBytes = 0;

  constructor(path: string) {
    this.path = path;
  }

  get exists(): boolean {
    return existsSync(this.path);
  }

  /** Whether the changes have outgrown the snapshot enough to be worth folding into it. */
  get isBloated(): boolean {
    return this.#bytes > Math.max(SMALLEST_REWRITE_BYTES, 2 * this.#snapshotBytes);
  }

  /** Every complete line. What follows the last newline is a write that was never confirmed. */
  read(): unknown[] {
    const lines = readFileSync(this.path, "utf8").split("\n").slice(0, -1);
    return lines.map((line): unknown => JSON.parse(line));
  }

  replace(snapshot: object): void {
    const text = `${JSON.stringify(snapshot)}\n`;
    const draft = `${this.path}.draft`;
    mkdirSync(dirname(this.path), { recursive: true });
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, this.path);
    this.#bytes = this.#snapshotBytes = Buffer.byteLength(text);
  }

  append(change: object): void {
    if (statSync(this.path).size !== this.#bytes) {
      throw new Error(`${this.path} was changed by something else. Is a second practice table using it?`);
    }
    const text = `${JSON.stringify(change)}\n`;
    appendFileSync(this.path, text);
    this.#bytes += Buffer.byteLength(text);
  }
}
