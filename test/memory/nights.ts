import { afterEach, expect } from "vitest";
import { MemoryNight } from "./memory-night.ts";

/** Gives a file's tests a way to start nights in memory. Each test fails on a console error or an unworded key. */
export function useMemoryNights() {
  const nights = [];
  afterEach(() => {
    for (const night of nights.splice(0)) {
      night.end();
      expect(night.errors).toEqual([]);
      const words = night.seats.flatMap((tab) => (tab.isLoading ? [] : [...tab.chat, ...tab.globals.told]));
      expect(words.join("\n").match(/BLACKHAND\.\S+|\{\w+\}|undefined|\[object/g)).toBeNull();
    }
  });
  return async (options) => {
    nights.push(await MemoryNight.start(options));
    return nights.at(-1);
  };
}
