import words from "../../lang/en.json" with { type: "json" };
import { buildPackage, sharedFiles } from "../../tools/build-package.ts";

/** Builds the system from another entry into `out`, and resolves to the zip's path. */
export function buildFrom(entry: string, out: string): Promise<string> {
  const dice = { title: "Dice", pitch: "Two throws.", credit: "A test." };
  const files = sharedFiles().set(
    "lang/en.json",
    JSON.stringify({ ...words, BLACKHAND: { ...words.BLACKHAND, dice } }),
  );
  return buildPackage("system", files, { entry, out });
}

/** For `prepare`: counts in the global `slotsParsed` each time that a table's slot is parsed. */
export function countParsedSlots() {
  const { parse } = JSON;
  globalThis.slotsParsed = 0;
  JSON.parse = (text, reviver) => {
    if (/^\{"format":\d+,"stateFormat":\d+,"epoch"/.test(text)) globalThis.slotsParsed += 1;
    return parse(text, reviver);
  };
}
