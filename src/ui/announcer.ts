// Tells a screen reader each result once.
import { say } from "../foundry/text.ts";
import type { Table } from "../table/table.ts";
import type { GamePackage } from "./game-package.ts";
import { newsOf, phrasesOf } from "./picture-words.ts";
import { LAST_FRAME, Reel } from "./reel.ts";
import { rollingDice } from "./rolling-dice.ts";
import { awaitedText } from "./table-bar.ts";

const KEPT_ANNOUNCEMENTS = 10;
const HEARD = new WeakMap<Table, { revision: number; isMyMove: boolean }>();

/** It lies outside the windows, because a live region that is redrawn is not read. */
function region(): HTMLElement {
  const existing = document.getElementById("black-hand-announcer");
  if (existing) return existing;
  const made = Object.assign(document.createElement("div"), { id: "black-hand-announcer", role: "log" });
  made.setAttribute("aria-live", "polite");
  return document.body.appendChild(made);
}

function speak(phrases: string[]): void {
  if (phrases.length === 0) return;
  const announcement = document.createElement("div");
  for (const textContent of phrases)
    announcement.append(Object.assign(document.createElement("p"), { textContent }));
  region().append(announcement);
  if (region().childElementCount > KEPT_ANNOUNCEMENTS) region().firstElementChild?.remove();
}

/** Says what has happened since the last call. The first says nothing. */
export async function announceNews(table: Table, played: GamePackage): Promise<void> {
  const reel = await Reel.of(table, played);
  await rollingDice(table);
  const { end } = reel;
  const { text, isMyMove } = awaitedText(table, table.state);
  const heard = HEARD.get(table);
  HEARD.set(table, { revision: end.revision, isMyMove });
  region();
  if (!heard || heard.revision === end.revision) return;

  let before = reel.pictureAt({ revision: heard.revision, frame: LAST_FRAME });
  const news: string[] = [];
  for (let revision = heard.revision + 1; revision <= end.revision; revision++) {
    const after = reel.pictureAt({ revision, frame: LAST_FRAME });
    const [event] = (table.recordOf(revision)?.events ?? []) as { type?: string }[];
    if (event?.type === "undone") news.push(say("BLACKHAND.access.undone"));
    else if (after) news.push(...newsOf(before, after));
    before = after;
  }
  speak([...news, ...(text && isMyMove && !heard.isMyMove ? [text] : [])]);
}

export async function readTable(table: Table, played: GamePackage): Promise<void> {
  const reel = await Reel.of(table, played);
  const picture = reel.pictureAt(reel.end);
  const { text } = awaitedText(table, table.state);
  speak([...(picture ? phrasesOf(picture) : []), ...(text ? [text] : [])]);
}
