import { SUITS, type Colour } from "./cards.ts";

export const BEHAVIOURS = [...SUITS, "special"] as const;
export const BEHAVIOUR_STATES = ["owned", "wounded", "forfeited"] as const;
export const CHIPS = ["efforts", "confidence"] as const;
export const SLOT_COUNT = 10;
export type Behaviour = (typeof BEHAVIOURS)[number];
export type BehaviourState = (typeof BEHAVIOUR_STATES)[number];
export type Chip = (typeof CHIPS)[number];

export interface Quality {
  id: string;
  name: string;
  colour: Colour;
  specialisations: string[];
}

export interface Gear {
  id: string;
  name: string;
  destroyed: boolean;
}

export interface Bulk {
  trivial: boolean;
  twoHanded: boolean;
  hidden: boolean;
  valuable: boolean;
}

export interface Character extends Record<Chip, { value: number; max: number }> {
  id: string;
  name: string;
  /** The seats that play it. With none, the table does. */
  seats: string[];
  /** False for a character kept on paper, whose qualities and gear the table does not know. */
  hasSheet: boolean;
  level: number;
  behaviours: Record<Behaviour, BehaviourState>;
  marker: Behaviour | null;
  qualities: Quality[];
  gear: Gear[];
}

/** C2, C3: the special suit has to be bought. */
export const STARTING_BEHAVIOURS: Readonly<Character["behaviours"]> = {
  hearts: "owned",
  diamonds: "owned",
  spades: "owned",
  clubs: "owned",
  special: "forfeited",
};

const CHIP_COLOURS: Record<Chip, Colour> = { efforts: "red", confidence: "black" };
/** Half of the six starting qualities in each colour. */
const PAPER_CHIPS = 3;

export function paperCharacter(id: string, name: string, seat: string): Character {
  return {
    id,
    name,
    seats: [seat],
    hasSheet: false,
    level: 1,
    behaviours: { ...STARTING_BEHAVIOURS },
    marker: "hearts",
    efforts: { value: PAPER_CHIPS, max: PAPER_CHIPS },
    confidence: { value: PAPER_CHIPS, max: PAPER_CHIPS },
    qualities: [],
    gear: [],
  };
}

/** C2: a marker counts only on an owned, unwounded behaviour. */
export function markerOf({ marker, behaviours }: Pick<Character, "marker" | "behaviours">): Behaviour | null {
  return marker && behaviours[marker] === "owned" ? marker : null;
}

/** C4: each quality gives one chip of its colour. */
export function chipMaximum(chip: Chip, qualities: readonly { colour: Colour }[]): number {
  return qualities.filter((quality) => quality.colour === CHIP_COLOURS[chip]).length;
}

/** C5. */
export function slotsOf({ trivial, twoHanded, hidden, valuable }: Bulk): number {
  if (trivial) return 0;
  return 1 + Number(twoHanded) + Number(hidden) + Number(hidden && valuable);
}

/** C5: fills the ten slots in order. Gear that does not fit is out of reach. */
export function packGear<Item extends Bulk>(
  gear: readonly Item[],
): { item: Item; slots: number; inReach: boolean }[] {
  let free = SLOT_COUNT;
  return gear.map((item) => {
    const slots = slotsOf(item);
    const inReach = slots <= free;
    if (inReach) free -= slots;
    return { item, slots, inReach };
  });
}
