import { card, CARD_HEIGHT, CARD_WIDTH } from "./card-stock.ts";
import { circle, inset, lozenge, rays, star, steppedRectangle } from "./geometry.ts";
import { BLACK, BRASS, BRIGHT_BRASS, GREEN, JADE } from "./palette.ts";
import { HAND } from "./shapes.ts";
import { element, filled, inFourCorners, placed, stroked, type Point } from "./svg.ts";

const CENTRE: Point = [CARD_WIDTH / 2, CARD_HEIGHT / 2];
const BORDER = inset({ left: 0, top: 0, right: CARD_WIDTH, bottom: CARD_HEIGHT }, 17);

export function cardBack(): string {
  const field = steppedRectangle(inset(BORDER, 6), 10);
  return card(
    // The ivory margin left around the green is what lifts the back off green felt.
    element("rect", { x: 8, y: 8, width: CARD_WIDTH - 16, height: CARD_HEIGHT - 16, rx: 10, fill: GREEN }),
    element("clipPath", { id: "field" }, element("path", { d: field })),
    element(
      "g",
      { "clip-path": "url(#field)" },
      filled(rays(CENTRE, 36, 0, 200, 0.5), JADE),
      filled(rays(CENTRE, 36, 0, 200, 0.07), BRASS),
    ),
    stroked(steppedRectangle(BORDER, 10), BRASS, 2.5),
    stroked(field, BRASS, 1),
    inFourCorners(CARD_WIDTH, CARD_HEIGHT, filled("M16 16h6v6h-6Z", BRASS)),
    filled(lozenge(CENTRE, 101, 150), GREEN),
    stroked(lozenge(CENTRE, 101, 150), BRIGHT_BRASS, 2.5),
    stroked(lozenge(CENTRE, 92, 137), BRASS, 1),
    ...[-102, 102].map((y) => filled(star([CENTRE[0], CENTRE[1] + y], 4, 14, 4.5), BRIGHT_BRASS)),
    filled(circle(CENTRE, 79), GREEN),
    stroked(circle(CENTRE, 79), BRIGHT_BRASS, 2.5),
    filled(circle(CENTRE, 72), BRASS),
    filled(star(CENTRE, 24, 71, 52), BRIGHT_BRASS),
    placed(HAND, [CENTRE[0] - 1, CENTRE[1]], 110, BLACK),
  );
}
