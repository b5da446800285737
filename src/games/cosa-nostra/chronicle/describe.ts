import { sayList } from "../../../foundry/text.ts";
import type { Event, State } from "../../../rules/cosa-nostra/index.ts";
import { seatsOf } from "../../../rules/cosa-nostra/state.ts";
import { storyOf, type Story, type StoryChapter } from "../../../rules/cosa-nostra/story.ts";
import { ROLES } from "../../../rules/cosa-nostra/turns.ts";
import { seatName } from "../../../table/company.ts";
import { standingEvents } from "../../../table/standing-events.ts";
import type { Table } from "../../../table/table.ts";
import type { Note } from "../describe-cards.ts";
import { asideNote, describeScene, type ToldScene } from "../describe-scene.ts";
import { chapterTitle, familyName, roleName, t } from "../wording.ts";

/** In pixels. */
const TALLEST_BAR = 48;

export interface ToldChapter {
  /** The same for as long as the game lasts. */
  key: string;
  title: string;
  entries: ({ scene: ToldScene } | { note: Note })[];
}

export interface Fortunes {
  /** Each chapter, over as many columns as it has scenes. */
  spans: { title: string; columns: number }[];
  rows: { role: string; name: string; bars: { value: number; height: number; isFirst: boolean }[] }[];
}

export interface Chronicle {
  title: string;
  byline: string;
  roles: { name: string; value: number; keywords: { text: string; lost: boolean }[] }[];
  chapters: ToldChapter[];
  fortunes: Fortunes | null;
  /** Part of the table's history is gone, and those scenes with it. */
  hasGaps: boolean;
}

function describeChapter(chapter: StoryChapter): ToldChapter {
  return {
    key: `${chapter.era}${chapter.chapter}`,
    title: chapterTitle(chapter),
    entries: chapter.entries.map((entry) =>
      "scene" in entry
        ? { scene: describeScene(entry, seatName) }
        : { note: asideNote(entry.aside, seatName) },
    ),
  };
}

function describeFortunes({ fortunes }: Story): Fortunes | null {
  if (fortunes.length === 0) return null;
  const highest = Math.max(1, ...fortunes.flatMap(({ values }) => Object.values(values)));
  const chapters = [...Map.groupBy(fortunes, chapterTitle)];
  return {
    spans: chapters.map(([title, points]) => ({
      title,
      columns: points.length,
    })),
    rows: ROLES.map((role) => ({
      role,
      name: roleName(role),
      bars: chapters.flatMap(([, points]) =>
        points.map(({ values }, place) => ({
          value: values[role],
          height: Math.round((values[role] / highest) * TALLEST_BAR),
          isFirst: place === 0,
        })),
      ),
    })),
  };
}

export function describeChronicle(table: Table, state: State): Chronicle {
  const { events, hasGaps } = standingEvents(table);
  const story = storyOf(events as Event[]);
  const { name, city } = state.family;
  const names = sayList(seatsOf(state).map(seatName));
  return {
    title: familyName(name),
    byline: city ? t("chronicle.bylineInCity", { names, city }) : t("chronicle.byline", { names }),
    roles: ROLES.map((role) => ({
      name: roleName(role),
      value: state.values[role],
      keywords: state.keywords.filter((keyword) => keyword.role === role),
    })),
    chapters: story.chapters.map(describeChapter),
    fortunes: describeFortunes(story),
    hasGaps,
  };
}
