import { circle, rays } from "./geometry.ts";
import { BLACK, BRASS, BRIGHT_BRASS, GREEN, IVORY, RED } from "./palette.ts";
import { element, filled, stroked, svgDocument, type Point } from "./svg.ts";

const CENTRE: Point = [128, 128];

function figure(): string {
  const hat = element(
    "g",
    { transform: "rotate(-8 128 100)" },
    filled("M83 102L91 56Q95 38 111 42Q128 50 145 42Q161 38 165 56L173 102Z", BLACK),
    filled("M87 80Q128 90 169 80L171.5 94Q128 105 84.5 94Z", BRASS),
    filled("M46 99Q64 93 84 96Q128 106 172 96Q192 93 210 99C192 130 64 130 46 99Z", BLACK),
  );
  return [
    filled("M93 108H163C165 144 156 160 148 168V190H108V168C100 160 91 144 93 108Z", BLACK),
    filled("M20 256L34 208L84 186L80 162L104 172H152L176 162L172 186L222 208L236 256Z", BLACK),
    filled("M106 172Q128 192 150 172L128 240Z", IVORY),
    filled("M121 183H135L132 194L136 216L128 240L120 216L124 194Z", RED),
    stroked("M84 186L100 198L93 207L118 244M172 186L156 198L163 207L138 244", BRASS, 2),
    hat,
  ].join("");
}

/** A default portrait: round on transparent, so it also serves as a token. */
export function portrait(side: "hero" | "foe"): string {
  return svgDocument(
    256,
    256,
    element("clipPath", { id: "ring" }, element("path", { d: circle(CENTRE, 114) })),
    filled(circle(CENTRE, 127), GREEN),
    element(
      "g",
      { "clip-path": "url(#ring)" },
      filled(circle(CENTRE, 114), side === "hero" ? BRIGHT_BRASS : RED),
      element("path", {
        d: rays(CENTRE, 24, 0, 120, 0.5),
        fill: side === "hero" ? BRASS : BLACK,
        opacity: side === "hero" ? 0.55 : 0.25,
      }),
      figure(),
      side === "foe" ? filled("M103 128L123 135L105 139ZM153 128L133 135L151 139Z", IVORY) : "",
    ),
    stroked(circle(CENTRE, 123), BRASS, 6),
    stroked(circle(CENTRE, 114), BRASS, 2),
  );
}
