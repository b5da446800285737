import { readPackageFile } from "./packages.ts";
import { element } from "./svg.ts";

/** Only these can be drawn, which keeps the credits complete. */
export const GAME_ICONS = [
  "death-skull",
  "fedora",
  "gavel",
  "imperial-crown",
  "jester-hat",
  "padlock",
  "queen-crown",
  "swap-bag",
  "knocked-out-stars",
  "frozen-body",
  "handcuffs",
  "hourglass",
  "screaming",
  "drop-weapon",
  "snatch",
  "poison-bottle",
  "spiral-tentacle",
  "falling",
  "fist",
  "two-coins",
  "greek-temple",
  "plain-dagger",
  "troll",
  "goblin-head",
  "clover",
  "orc-head",
  "police-officer-head",
  "ice-golem",
  "brodie-helmet",
  "cyborg-face",
  "slime",
  "vampire-dracula",
  "dragon-head",
  "boxing-glove",
  "steering-wheel",
  "stethoscope",
  "old-microphone",
  "dynamite",
  "full-motorcycle-helmet",
  "brass-knuckles",
  "prayer-beads",
  "top-hat",
  "heron",
] as const;

export type GameIcon = (typeof GAME_ICONS)[number];

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

const iconSet = JSON.parse(readPackageFile("@iconify-json/game-icons", "icons.json").toString()) as IconSet;

/** A game-icons picture as a shape in a 100-unit square that inherits its colour. */
export function gameIcon(name: GameIcon): string {
  const icon = iconSet.icons[name];
  if (!icon) throw new Error(`@iconify-json/game-icons has no icon named ${name}.`);
  const uncoloured = icon.body.replaceAll(' fill="currentColor"', "");
  return element("g", { transform: `scale(${100 / 512})` }, uncoloured);
}
