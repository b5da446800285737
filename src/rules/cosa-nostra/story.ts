import type { Event } from "./events.ts";
import type { Chapter, Scene } from "./state.ts";
import type { Values } from "./turns.ts";

export type Aside = Extract<Event, { type: "passed" | "overruled" | "disbanded" | "ended" }>;
export type Entry = { scene: Scene; before: Values | null; after: Values } | { aside: Aside };

export interface StoryChapter {
  era: number;
  chapter: Chapter;
  entries: Entry[];
}

export interface Story {
  chapters: StoryChapter[];
  /** The roles as each Rise began, and after each scene of the five turns. */
  fortunes: { era: number; chapter: Chapter; values: Values }[];
}

function chapterOf({ chapters }: Story, era: number, chapter: Chapter): StoryChapter {
  const last = chapters.at(-1);
  if (last?.era === era && last.chapter === chapter) return last;
  const next = { era, chapter, entries: [] };
  chapters.push(next);
  return next;
}

function addScene(story: Story, { scene, values }: Extract<Event, { type: "told" }>): void {
  const { era, chapter, test } = scene;
  const before = test && (story.fortunes.at(-1)?.values ?? null);
  chapterOf(story, era, chapter).entries.push({ scene: { ...scene }, before, after: values });
  if (test) story.fortunes.push({ era, chapter, values });
}

function fixText({ chapters }: Story, fix: Extract<Event, { type: "textFixed" }>): void {
  for (const entry of chapters.flatMap(({ entries }) => entries)) {
    if (!("scene" in entry) || entry.scene.id !== fix.scene) continue;
    const { passages, narrator } = entry.scene;
    const author = passages[fix.passage]?.author ?? narrator;
    entry.scene.passages = passages.toSpliced(fix.passage, 1, { author, text: fix.text });
  }
}

/** The closed scenes of a game, from its events in order. */
export function storyOf(events: readonly Event[]): Story {
  const story: Story = { chapters: [], fortunes: [] };
  let era = 1;
  // A ruling made during a scene is told with that scene.
  let isInScene = false;
  for (const event of events) {
    if (event.type === "told") addScene(story, event);
    else if (event.type === "textFixed") fixText(story, event);
    else if (event.type === "turnBegan") chapterOf(story, era, event.turn);
    else if (event.type === "reborn") chapterOf(story, ++era, "rebirth");
    else if (event.type === "eraBegan") {
      story.fortunes.push({ era, chapter: era > 1 ? "rebirth" : "birth", values: event.values });
    } else if (event.type === "passed" || event.type === "disbanded" || event.type === "ended") {
      if (event.type === "disbanded") chapterOf(story, era, "epilogue");
      story.chapters.at(-1)?.entries.push({ aside: event });
    } else if (event.type === "overruled" && !isInScene)
      story.chapters.at(-1)?.entries.push({ aside: event });
    if (event.type === "opened" || event.type === "told") isInScene = event.type === "opened";
  }
  return story;
}
