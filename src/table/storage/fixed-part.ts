// The fields of a state that no move changes, such as a card set. They are stored once, and left out of every
// slot and record.
import type { GameAdapter } from "../adapter.ts";
import { pack, unpack } from "./packing.ts";

type Fields = Record<string, unknown>;

/** The fixed part as it was in that `stateFormat`, or nothing if none is stored or it cannot be read. */
export type FixedReader = (stateFormat: number) => Fields | undefined;

function split(state: unknown, { fixed = [] }: GameAdapter, isFixed: boolean): Fields {
  const fields = Object.entries(state as Fields);
  return Object.fromEntries(fields.filter(([name]) => fixed.includes(name) === isFixed));
}

export function withoutFixed(state: unknown, adapter: GameAdapter): unknown {
  return split(state, adapter, false);
}

export function fixedKey(stateFormat: number): string {
  return `f${stateFormat}`;
}

/** The flag that stores it. Any referee would write the same, so a late write is harmless. */
export function fixedFlag(state: unknown, adapter: GameAdapter): { fixed?: Record<string, string> } {
  return adapter.fixed
    ? { fixed: { [fixedKey(adapter.stateFormat)]: pack(split(state, adapter, true)) } }
    : {};
}

/** Reads the first sound copy in those flags. It gives the same object each time, for the rules to cache by. */
export function fixedReader(copies: () => unknown[]): FixedReader {
  const known = new Map<number, Fields>();
  return (stateFormat) => {
    for (const flag of known.has(stateFormat) ? [] : copies()) {
      try {
        const packed = (flag as Record<string, string> | undefined)?.[fixedKey(stateFormat)];
        if (packed && !known.has(stateFormat)) known.set(stateFormat, unpack(packed) as Fields);
      } catch {
        // The next copy may be sound.
      }
    }
    return known.get(stateFormat);
  };
}
