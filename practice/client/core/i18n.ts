import { expandObject, getProperty, mergeInto, messageOf, type Data } from "../../common/objects.ts";
import { packages } from "./setup.ts";
import { notImplemented, strict } from "./strict.ts";

const translations: Data = {};

async function fetchLanguage(path: string): Promise<Data> {
  try {
    return expandObject((await (await fetch(path)).json()) as Data);
  } catch (error) {
    console.error(`The language file ${path} cannot be used: ${messageOf(error)}`);
    return {};
  }
}

export function fetchTranslations(): Promise<Data[]> {
  return Promise.all(packages.flatMap(({ languages }) => languages).map(fetchLanguage));
}

/** Kept apart from fetching, because nothing may be translated until `init` has run. */
export function installTranslations(files: Data[]): void {
  for (const file of files) mergeInto(translations, file);
}

function lookUp(key: string): string | undefined {
  const text = key ? getProperty(translations, key) : undefined;
  return typeof text === "string" ? text : undefined;
}

export const i18n = strict("game.i18n", {
  lang: "en",
  translations,
  has: (key: string): boolean => lookUp(key) !== undefined,
  localize(key: string, data?: unknown): string {
    // `keys.map(localize)` passes an index, which does no harm. Data would be ignored by v13.
    if (typeof data === "object") throw notImplemented("Passing data to game.i18n.localize");
    return lookUp(key) ?? key;
  },
  format: (key: string, data: Data = {}): string =>
    (lookUp(key) ?? key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name])),
  getListFormatter: ({
    style = "long",
    type = "conjunction",
  }: Intl.ListFormatOptions = {}): Intl.ListFormat => new Intl.ListFormat("en", { style, type }),
});
