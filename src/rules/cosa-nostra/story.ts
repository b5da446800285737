import type { Event } from "./events.ts";
import type { Chapter, Scene } from "./state.ts";
import type { Values } from "./turns.ts";

export type Aside = Extract<Event, { type: "passed" | "overruled" | "disbanded" | "ended" }>;
export type Entry = { scene: Scene; before: Values | null; after: Values } | { aside: Aside };

interface Place {
  era: number;
  chapter: Chapter;
}

export interface StoryChapter extends Place {
  entries: readonly Entry[];
}

export interface Fortune extends Place {
  values: Values;
}

/** It is never edited, so a chapter or an era that has not changed stays the same object. */
export interface Story {
  chapters: readonly StoryChapter[];
  /** For each era, the roles as its Rise began, and after each scene of the five turns. */
  fortunes: readonly (readonly Fortune[])[];
  era: number;
  /** A ruling made during a scene is told with that scene. */
  isInScene: boolean;
}

const UNTOLD: Story = { chapters: [], fortunes: [], era: 1, isInScene: false };

function inChapter(story: Story, { era, chapter }: Place): Story {
  const last = story.chapters.at(-1);
  if (last?.era === era && last.chapter === chapter) return story;
  return { ...story, era, chapters: [...story.chapters, { era, chapter, entries: [] }] };
}

function withEntry(story: Story, entry: Entry): Story {
  const last = story.chapters.at(-1);
  if (!last) return story;
  return { ...story, chapters: story.chapters.with(-1, { ...last, entries: [...last.entries, entry] }) };
}

function withScene(story: Story, { scene, values }: Extract<Event, { type: "told" }>): Story {
  const { era, chapter, test } = scene;
  const points = story.fortunes.at(-1) ?? [];
  const before = test && (points.at(-1)?.values ?? null);
  const told = withEntry(inChapter(story, scene), { scene, before, after: values });
  const fortunes = test
    ? [...story.fortunes.slice(0, -1), [...points, { era, chapter, values }]]
    : story.fortunes;
  return { ...told, fortunes, isInScene: false };
}

function withFix(chapter: StoryChapter, fix: Extract<Event, { type: "textFixed" }>): StoryChapter {
  const place = chapter.entries.findIndex((entry) => "scene" in entry && entry.scene.id === fix.scene);
  const entry = chapter.entries[place];
  if (!entry || !("scene" in entry)) return chapter;
  const { scene } = entry;
  const author = scene.passages[fix.passage]?.author ?? scene.narrator;
  const passages = scene.passages.toSpliced(fix.passage, 1, { author, text: fix.text });
  return { ...chapter, entries: chapter.entries.with(place, { ...entry, scene: { ...scene, passages } }) };
}

function withEvent(story: Story, event: Event): Story {
  const { era } = story;
  switch (event.type) {
    case "opened":
      return { ...story, isInScene: true };
    case "told":
      return withScene(story, event);
    case "textFixed":
      return { ...story, chapters: story.chapters.map((chapter) => withFix(chapter, event)) };
    case "turnBegan":
      return inChapter(story, { era, chapter: event.turn });
    case "reborn":
      return inChapter(story, { era: era + 1, chapter: "rebirth" });
    case "eraBegan": {
      const start: Fortune = { era, chapter: era > 1 ? "rebirth" : "birth", values: event.values };
      return { ...story, fortunes: [...story.fortunes, [start]] };
    }
    case "disbanded":
      return withEntry(inChapter(story, { era, chapter: "epilogue" }), { aside: event });
    case "passed":
    case "ended":
      return withEntry(story, { aside: event });
    case "overruled":
      return story.isInScene ? story : withEntry(story, { aside: event });
    default:
      return story;
  }
}

/** The closed scenes of a game, from its events in order. Given the story so far, it goes on from there. */
export function storyOf(events: readonly Event[], soFar: Story = UNTOLD): Story {
  return events.reduce(withEvent, soFar);
}
