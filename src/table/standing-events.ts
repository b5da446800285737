import { publicEvents } from "./decide.ts";
import type { Table } from "./table.ts";

interface Read {
  revision: number;
  byRevision: Map<number, unknown[]>;
  hasGaps: boolean;
}

const READ = new WeakMap<Table, Read>();

/** A restored table went back to that revision. */
function forgetAfter({ byRevision }: Read, kept = 0): void {
  for (const revision of byRevision.keys()) if (revision > kept) byRevision.delete(revision);
}

/** The public events of every move that has not been undone, in order. Each record is parsed once. */
export function standingEvents(table: Table): { events: unknown[]; hasGaps: boolean } {
  const latest = table.slot?.revision ?? 0;
  const known = READ.get(table);
  const read =
    known && known.revision <= latest ? known : { revision: 0, byRevision: new Map(), hasGaps: false };
  READ.set(table, read);
  while (read.revision < latest) {
    const record = table.recordOf(++read.revision);
    const [first] = (record?.events ?? []) as { type: string; revision?: number }[];
    if (!record) read.hasGaps = true;
    else if (first?.type === "undone") read.byRevision.delete(first.revision);
    else if (first?.type === "restored") forgetAfter(read, first.revision);
    else read.byRevision.set(read.revision, publicEvents(record.events));
  }
  return { events: [...read.byRevision.values()].flat(), hasGaps: read.hasGaps };
}
