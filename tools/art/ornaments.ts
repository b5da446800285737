import { inset, steppedRectangle, type Box } from "./geometry.ts";
import { BRASS } from "./palette.ts";
import { filled, inFourCorners, stroked, svgDocument } from "./svg.ts";

const FRAME_SIZE = 96;
const FRAME: Box = { left: 0, top: 0, right: FRAME_SIZE, bottom: FRAME_SIZE };

/** A top-left corner, for use as a CSS mask. Its rules sit on whole pixels to stay crisp. */
export function cornerOrnament(): string {
  return svgDocument(
    32,
    32,
    stroked("M1 32V13H7V7H13V1H32", "#000", 2),
    stroked("M5.5 27V17.5H11.5V11.5H17.5V5.5H27", "#000", 1),
    filled("M0 0H4V4H0ZM18 15L21 18L18 21L15 18Z", "#000"),
  );
}

/** For `border-image` with a slice of 24: only straight rules cross the parts that stretch. */
export function frame(): string {
  return svgDocument(
    FRAME_SIZE,
    FRAME_SIZE,
    stroked(steppedRectangle(inset(FRAME, 1), 6), BRASS, 2),
    stroked(steppedRectangle(inset(FRAME, 5.5), 6), BRASS, 1),
    inFourCorners(FRAME_SIZE, FRAME_SIZE, filled("M0 0H4V4H0Z", BRASS)),
  );
}
