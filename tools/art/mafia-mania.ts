import { card } from "./card-stock.ts";
import { gameIcon, type GameIcon } from "./game-icons.ts";
import { circle, rays } from "./geometry.ts";
import { titleLettering } from "./lettering.ts";
import { BLACK, BRASS, BRIGHT_BRASS, IVORY, RED } from "./palette.ts";
import { element, filled, placed, stroked, svgDocument, type Point } from "./svg.ts";

const [WIDTH, HEIGHT] = [260, 100];

interface Family {
  sky: string;
  glow: string;
  city: string;
  /** By card id. The family's own name stands for any card of someone else's set. */
  icons: Record<string, GameIcon>;
}

const SABOTAGE: Family = {
  sky: "#7c131c",
  glow: "#d8492f",
  city: "#2c070b",
  icons: {
    sabotage: "time-dynamite",
    pickpocketing: "snatch",
    burglary: "robber",
    "drive-by": "thompson-m1928",
    "protection-racket": "punch-blast",
    "truck-hijacking": "truck",
  },
};

const FRONT: Family = {
  sky: "#143968",
  glow: "#3f86c9",
  city: "#07162c",
  icons: {
    front: "shop",
    bar: "martini",
    "nail-salon": "lipstick",
    laundromat: "washing-machine",
    restaurant: "hot-meal",
    nightclub: "saxophone",
    casino: "poker-hand",
  },
};

const LAUNDERER: Family = {
  sky: "#0f4a35",
  glow: "#359a68",
  city: "#052016",
  icons: {
    launderer: "briefcase",
    bootlegging: "cellar-barrels",
    "money-laundering": "money-stack",
    bookmaking: "horseshoe",
    "drug-dealing": "medicines",
    counterfeiting: "banknote",
    "rigged-tables": "rolling-dices",
  },
};

const SPECIAL: Family = {
  sky: "#432063",
  glow: "#9059c0",
  city: "#1a0a29",
  icons: {
    special: "fedora",
    "loan-shark": "shark-jaws",
    tribute: "diamond-ring",
    "hostile-takeover": "shaking-hands",
    "big-heist": "bank",
    "crooked-cop": "police-badge",
  },
};

const LANDMARK: Family = {
  sky: "#6b4a06",
  glow: "#c8921f",
  city: "#2b1c02",
  icons: {
    landmark: "capitol",
    "dry-dock": "cargo-crane",
    warehouse: "warehouse",
    armory: "machine-gun-magazine",
    racetrack: "horse-head",
    airport: "biplane",
  },
};

/** Stepped towers with lit windows, low in the middle. The name picks them, so each card has its own street. */
function skyline(name: string, height: number, ink: string): string {
  let seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 7);
  const next = (range: number): number => (seed = (seed * 75 + 74) % 65_537) % range;
  const towers: string[] = [];
  const windows: string[] = [];
  for (let x = -4; x < WIDTH;) {
    const width = 16 + next(12);
    const edge = Math.abs(x + width / 2 - WIDTH / 2) / (WIDTH / 2);
    const top = Math.round(height - 6 - edge * (30 + next(45)));
    towers.push(`M${x} ${height}V${top}h3v-5h${width - 6}v5h3V${height}Z`);
    for (let y = top + 5; y < height - 4; y += 8) {
      for (let left = x + 4; left < x + width - 5; left += 6)
        if (next(3) === 0) windows.push(`M${left} ${y}h2v4h-2Z`);
    }
    x += width;
  }
  return filled(towers.join(""), ink) + filled(windows.join(""), BRIGHT_BRASS);
}

function scene(
  name: string,
  icon: GameIcon,
  { sky, glow, city }: Family,
  height: number,
  size: number,
): string {
  const centre: Point = [WIDTH / 2, height / 2];
  return [
    element("rect", { width: WIDTH, height, fill: sky }),
    element("path", { d: rays(centre, 28, 0, 260, 0.5), fill: glow, opacity: 0.55 }),
    element("path", { d: circle(centre, size * 0.68), fill: sky, opacity: 0.75 }),
    skyline(name, height, city),
    placed(gameIcon(icon), [centre[0] + 2, centre[1] + 3], size, city),
    placed(gameIcon(icon), centre, size, IVORY),
  ].join("");
}

/** A whole card, for the game's tile in the launcher. */
function cover(name: string, family: Family): [string, string] {
  const picture = scene(name, family.icons[name] ?? "fedora", family, 270, 150);
  const frame = { x: 16, y: 16, width: 218, height: 250, viewBox: `0 0 ${WIDTH} 270` };
  return [
    `cover-${name}`,
    card(
      element("svg", { ...frame, preserveAspectRatio: "xMidYMid slice" }, picture),
      stroked("M16 16H234V266H16Z", BRASS, 3),
      titleLettering(name.toUpperCase(), [125, 320], 36, family.sky),
    ),
  ];
}

/** The places of a die's pips, on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

function die(places: string): string {
  const stock = { x: 3, y: 3, width: 94, height: 94, rx: 18, fill: IVORY, stroke: BRASS, "stroke-width": 5 };
  const pips = [...places]
    .map(Number)
    .map((at) => circle([27 + 23 * (at % 3), 27 + 23 * Math.floor(at / 3)], 10));
  return svgDocument(
    100,
    100,
    element("rect", stock),
    filled(pips.join(""), places.length > 1 ? BLACK : RED),
  );
}

/** The cards' pictures, the covers and the dice. A card's words are the window's, so they follow its data. */
export function mafiaManiaArt(): [string, string][] {
  const scenes = [SABOTAGE, FRONT, LAUNDERER, SPECIAL, LANDMARK].flatMap((family) =>
    Object.entries(family.icons).map(([name, icon]): [string, string] => [
      name,
      svgDocument(WIDTH, HEIGHT, scene(name, icon, family, HEIGHT, 82)),
    ]),
  );
  const covers = [cover("bar", FRONT), cover("drive-by", SABOTAGE), cover("airport", LANDMARK)];
  const dice = PIPS.map((places, index): [string, string] => [`die-${index + 1}`, die(places)]);
  return [...scenes, ...covers, ...dice].map(([name, svg]) => [`assets/mafia-mania/${name}.svg`, svg]);
}
