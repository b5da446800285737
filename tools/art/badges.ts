import { gameIcon, type GameIcon } from "./game-icons.ts";
import { circle } from "./geometry.ts";
import { titleLettering } from "./lettering.ts";
import { PIPS } from "./shapes.ts";
import { SPECIAL_STAR } from "./icons.ts";
import { BLACK, BRASS, GREEN, IVORY, RED } from "./palette.ts";
import { filled, placed, stroked, svgDocument, type Point } from "./svg.ts";

const CENTRE: Point = [50, 50];

const FOE_NUMBERS = Array.from({ length: 11 }, (_, place) => place + 2);

const CONDITION_ICONS: Record<string, GameIcon> = {
  stunned: "knocked-out-stars",
  paralysed: "frozen-body",
  pinned: "handcuffs",
  actionLost: "hourglass",
  shaken: "screaming",
  disarmed: "drop-weapon",
  stolen: "snatch",
  poisoned: "poison-bottle",
  engulfed: "spiral-tentacle",
  out: "falling",
  dead: "death-skull",
};

function badge(ground: string, ...drawing: string[]): string {
  return svgDocument(
    100,
    100,
    filled(circle(CENTRE, 48), ground),
    ...drawing,
    stroked(circle(CENTRE, 47), BRASS, 5),
  );
}

/** Status icons for tokens. Each has a ground of its own, because a map can be any colour. */
export function badges(): [string, string][] {
  const suits = Object.entries({ ...PIPS, special: SPECIAL_STAR }).flatMap(
    ([suit, pip]): [string, string][] => [
      [suit, badge(IVORY, placed(pip, CENTRE, 62, suit === "hearts" || suit === "diamonds" ? RED : BLACK))],
      [`wounded-${suit}`, badge(RED, placed(pip, CENTRE, 62, IVORY), stroked("M17 83L83 17", BLACK, 10))],
    ],
  );
  const conditions = Object.entries(CONDITION_ICONS).map(([kind, icon]): [string, string] => [
    kind,
    badge(GREEN, placed(gameIcon(icon), CENTRE, 68, IVORY)),
  ]);
  const numbers = FOE_NUMBERS.map((number): [string, string] => [
    `number-${number}`,
    badge(IVORY, titleLettering(String(number), [50, 72], 62, BLACK)),
  ]);
  return [...suits, ...conditions, ...numbers];
}
