import { formatter } from "./formatter.ts";

export type Words = Record<string, string | number>;

/** Words a language key. The result is plain text, for a template to escape. */
export function say(key: string, words?: Words): string {
  return words ? game.i18n.format(key, asStrings(words)) : game.i18n.localize(key);
}

export interface Wording {
  t: (key: string, words?: Words) => string;
  /** Picks the key's plural form for `count`, and fills `{count}`. */
  tCount: (key: string, count: number, words?: Words) => string;
}

function pluralKey(key: string, count: number): string {
  const isTranslated = (form: string): boolean => game.i18n.has(`${key}.${form}`, false);
  // Foundry shows what is not translated in English, so English rules have to pick its form.
  if (!isTranslated("other")) return `${key}.${formatter(Intl.PluralRules, {}, "en").select(count)}`;
  const form = formatter(Intl.PluralRules).select(count);
  return `${key}.${isTranslated(form) ? form : "other"}`;
}

/** Words the keys of one game. */
export function wordingOf(gameId: string): Wording {
  const t: Wording["t"] = (key, words) => say(`BLACKHAND.${gameId}.${key}`, words);
  return {
    t,
    tCount: (key, count, words) => say(pluralKey(`BLACKHAND.${gameId}.${key}`, count), { count, ...words }),
  };
}

export function sayList(items: readonly string[]): string {
  return game.i18n.getListFormatter().format(items);
}

/** Notifications are HTML. Foundry escapes the values of `format`, so what users typed stays text. */
export function notify(level: "info" | "warn" | "error", key: string, words: Words = {}): void {
  if (game.view === "game") ui.notifications[level](key, { format: asStrings(words) });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What was typed into chat. Generation 14 hands it to the `chatMessage` hook as HTML. */
export function typedText(message: string): string {
  if (game.release.generation < 14) return message;
  const spaced = message.replaceAll(/<br\s*\/?>|<\/p>/gi, " ");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent;
}

/** Foundry would turn a typed "@UUID[…]" into a link and "[[1d6]]" into a roll. An unseen joiner keeps them text. */
export function withoutEnrichers(content: string): string {
  return content.replaceAll("[", "\u2060[");
}

function asStrings(words: Words): Record<string, string> {
  return Object.fromEntries(Object.entries(words).map(([name, value]) => [name, String(value)]));
}
