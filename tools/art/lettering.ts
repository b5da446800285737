import opentype, { type Font, type Glyph, type Path } from "opentype.js";
import { readFont, type Family } from "./fonts.ts";
import { element, round, type Point } from "./svg.ts";

/** The part of opentype.js's substitution API that its type definitions leave out. */
interface Substitutions {
  getSingle(feature: string, script: string): { sub: number; by: number }[];
}

function loadFont(family: Family, weight: number): Font {
  // The copy gives the parser a buffer that holds this file alone.
  return opentype.parse(new Uint8Array(readFont(family, weight, "woff")).buffer);
}

const INDEX_FONT = loadFont("playfair-display", 800);
const TITLE_FONT = loadFont("limelight", 400);

/** Playfair's default numerals are old-style: its 0 reads as an o and its 9 hangs below the line. */
function liningGlyph(font: Font, character: string): Glyph {
  const glyph = font.charToGlyph(character);
  const substitutions = font.substitution as unknown as Substitutions;
  const lining = substitutions.getSingle("lnum", "latn").find(({ sub }) => sub === glyph.index);
  return lining ? font.glyphs.get(lining.by) : glyph;
}

function outline(font: Font, text: string, size: number, tracking: number): Path {
  const path = new opentype.Path();
  let x = 0;
  for (const character of text) {
    const glyph = liningGlyph(font, character);
    path.extend(glyph.getPath(x, 0, size));
    x += ((glyph.advanceWidth ?? 0) * size) / font.unitsPerEm + tracking;
  }
  return path;
}

/** A card's rank, starting at a point on its baseline and shrunk if it would hang more than `drop` below. */
export function indexLettering(rank: string, [x, y]: Point, size: number, drop: number, ink: string): string {
  const path = outline(INDEX_FONT, rank, size, 0);
  const { x1, y1, y2 } = path.getBoundingBox();
  const scale = Math.min(1, (drop - y1) / (y2 - y1));
  return element("path", {
    d: path.toPathData(1),
    transform: `translate(${round(x - x1 * scale)} ${round(y + y1 * (1 - scale))})scale(${round(scale, 3)})`,
    fill: ink,
    // The stroke thickens the hairlines, which would vanish on a small card or in a compressed stream.
    stroke: ink,
    "stroke-width": 3.5,
    "stroke-linejoin": "round",
  });
}

/** Art Deco capitals centred on a point of their baseline. */
export function titleLettering(text: string, [x, y]: Point, size: number, ink: string): string {
  const path = outline(TITLE_FONT, text, size, size / 40);
  const { x1, x2 } = path.getBoundingBox();
  return element("path", {
    d: path.toPathData(1),
    transform: `translate(${round(x - (x1 + x2) / 2)} ${y})`,
    fill: ink,
    stroke: ink,
    "stroke-width": size / 40,
  });
}
