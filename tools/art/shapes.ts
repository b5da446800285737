import { element } from "./svg.ts";

/** A shape in a 100-unit square. It inherits its colour, and a subpath inside another is a hole. */
export function shape(...subpaths: string[]): string {
  return element("path", { d: subpaths.join(""), "fill-rule": "evenodd" });
}

/** The spade is tall and sharp and the club deeply notched, so they differ even at ten pixels. */
export const PIPS = {
  spades: shape(
    "M50 0C60 20 93 38 93 61C93 75 83 82 73 82C65 82 58 78 54 71C55 84 59 93 68 100H32",
    "C41 93 45 84 46 71C42 78 35 82 27 82C17 82 7 75 7 61C7 38 40 20 50 0Z",
  ),
  hearts: shape(
    "M50 98C38 76 3 56 3 29C3 14 14 4 27 4C38 4 47 11 50 23C53 11 62 4 73 4C86 4 97 14 97 29C97 56 62 76 50 98Z",
  ),
  diamonds: shape("M50 0Q68 28 91 50Q68 72 50 100Q32 72 9 50Q32 28 50 0Z"),
  clubs: shape(
    "M45 51Q42 43 35 38A22 22 0 1 1 65 38Q58 43 55 51Q60 49 65 45A21.5 21.5 0 1 1 60 74L54 65",
    "C54 82 58 93 68 100H32C42 93 46 82 46 65L40 74A21.5 21.5 0 1 1 35 45Q40 49 45 51Z",
  ),
};

export type Suit = keyof typeof PIPS;

/** The Black Hand: an open palm above a cuff. */
export const HAND = shape(
  "M37 84C30 77 24 70 19 62L10 48C7 42 14 37 19 43L30 56L27 13C27 5 38 4 39 12L42 42H44L45 6",
  "C45-2 57-2 57 6V42H59L63 12C64 4 75 6 74 14L71 45L73 46L79 27C82 20 91 23 89 30L81 60",
  "C79 70 76 77 71 84Z",
  "M34 88H74V100H34Z",
);
