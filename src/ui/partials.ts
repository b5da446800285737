import { templatePath } from "../foundry/build.ts";

const names = [
  "ui/button",
  "ui/buttons",
  "ui/card",
  "ui/field",
  "ui/odds",
  "ui/line",
  "ui/panel",
  "ui/rows",
  "ui/options",
  "ui/duel",
  "ui/dice",
  "ui/picture",
];
let loading: Promise<unknown> | null = null;

/** Call at `init`. The template "ui/button" becomes the partial `black-hand-button`. */
export function addPartials(templates: string[]): void {
  names.push(...templates);
}

/** Fetches the partials on first use, so that a world that never plays loads none. */
export async function loadPartials(): Promise<void> {
  const paths = names.map((name) => [`black-hand-${name.split("/").at(-1)}`, templatePath(name)]);
  loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths));
  try {
    await loading;
  } catch (error) {
    loading = null;
    throw error;
  }
}
