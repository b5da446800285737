import { LAST_FRAME, type Reel } from "./reel.ts";

const RECAP_LENGTH = 8;
const FURTHEST_BACK = 300;

interface RecapEntry {
  revision: number;
  heading: string;
  tone?: string;
  lines: string[];
}

/** How the latest oracles, scenes or turns ended, oldest first. An undone move is passed over. */
export function recapOf(reel: Reel): RecapEntry[] {
  const entries = new Map<string, RecapEntry>();
  const last = reel.end.revision;
  for (
    let revision = last;
    revision > Math.max(0, last - FURTHEST_BACK) && entries.size < RECAP_LENGTH;
    revision--
  ) {
    const [event] = (reel.table.recordOf(revision)?.events ?? []) as { type: string; revision: number }[];
    if (event?.type === "undone") {
      revision = event.revision;
      continue;
    }
    const picture = reel.pictureAt({ revision, frame: LAST_FRAME });
    if (!picture || entries.has(picture.spread)) continue;
    const { heading, subheading, verdict, quote, lines = [] } = picture;
    const told = [verdict?.name, quote, ...lines.map(({ text }) => text)].flatMap((line) => line ?? []);
    if (told.length > 0)
      entries.set(picture.spread, {
        revision,
        heading: heading.text,
        tone: verdict?.tone,
        lines: subheading ? [subheading, ...told] : told,
      });
  }
  return [...entries.values()].reverse();
}
