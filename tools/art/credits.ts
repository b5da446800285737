import { TYPEFACES } from "./fonts.ts";
import { GAME_ICONS } from "./game-icons.ts";

export function credits(): string {
  return [
    "Black Hand: art credits",
    "",
    "Icons from https://game-icons.net, by Lorc, Delapouite and contributors, under CC BY 3.0",
    "(https://creativecommons.org/licenses/by/3.0/). They are resized and recoloured here.",
    ...GAME_ICONS.map((name) => `- ${name}`),
    "",
    "Fonts, under the SIL Open Font License 1.1, or for Special Elite the Apache License 2.0:",
    ...TYPEFACES.map(({ name, family }) => `- ${name}: see fonts/${family}.LICENSE.txt`),
    "",
    "All other art is drawn by Black Hand's own code.",
    "",
  ].join("\n");
}
