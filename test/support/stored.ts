// Reads a table's stored shapes from outside the package.
import { readPackedText, unpack } from "../../src/table/storage/packing.ts";

export const readSlot = readPackedText;

/** Every record in the flags of those history pages, by revision. */
export function readRecords(pages) {
  const records = pages.flatMap(({ packed, records: loose }) => [
    ...Object.values(packed ? unpack(packed) : {}),
    ...Object.values(loose).map(readPackedText),
  ]);
  return new Map(records.map((record) => [record.revision, record]));
}
