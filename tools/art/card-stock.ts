import { inset, steppedRectangle, type Box } from "./geometry.ts";
import { BRASS, IVORY } from "./palette.ts";
import { element, filled, stroked, svgDocument } from "./svg.ts";

export const CARD_WIDTH = 250;
export const CARD_HEIGHT = 350;

/** Draws on a blank ivory card. Its brass edge keeps it apart from a pale page or another card. */
export function card(...artwork: string[]): string {
  const size = { x: 1, y: 1, width: CARD_WIDTH - 2, height: CARD_HEIGHT - 2, rx: 16 };
  const stock = element("rect", { ...size, fill: IVORY, stroke: BRASS, "stroke-width": 2 });
  return svgDocument(CARD_WIDTH, CARD_HEIGHT, stock, ...artwork);
}

/** A stepped panel with a double brass rule. The backdrop is clipped to the inner rule. */
export function panel(box: Box, fill: string, ...backdrop: string[]): string {
  const outer = steppedRectangle(box, 7);
  const inner = steppedRectangle(inset(box, 5), 7);
  return [
    filled(outer, fill),
    element("clipPath", { id: "panel" }, element("path", { d: inner })),
    element("g", { "clip-path": "url(#panel)" }, ...backdrop),
    stroked(outer, BRASS, 2.5),
    stroked(inner, BRASS, 1),
  ].join("");
}
