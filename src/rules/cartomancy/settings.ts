import * as v from "valibot";
import { wholeNumber } from "../input.ts";

const MAX_CALL_SECONDS = 60;
export const MAX_SUIT_NAME_LENGTH = 40;

export interface Settings {
  /** C15: the most Outcome cards for one character. Two is advised above four players. */
  cap: 2 | 3;
  /** C14: a quality gives its card without the GM's nod. */
  trustQualities: boolean;
  /** C21. */
  wildCards: boolean;
  /** C23. */
  deals: boolean;
  /** C14: a third quality proposed earns a backfire. */
  backfire: boolean;
  jokers: 0 | 2;
  /** C12, by the book's letter: after a Joker among the Fate cards nobody draws. */
  jokerEndsOracle: boolean;
  /** C3: the name of the fifth suit, or "" for none. */
  specialSuit: string;
  /** C25: the countdown shown on a call, or 0 for none. */
  callSeconds: number;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  cap: 3,
  trustQualities: false,
  wildCards: false,
  deals: false,
  backfire: true,
  jokers: 2,
  jokerEndsOracle: false,
  specialSuit: "",
  callSeconds: 5,
};

export const settingChanges: v.GenericSchema<Partial<Settings>> = v.partial(
  v.object({
    cap: v.picklist([2, 3]),
    trustQualities: v.boolean(),
    wildCards: v.boolean(),
    deals: v.boolean(),
    backfire: v.boolean(),
    jokers: v.picklist([0, 2]),
    jokerEndsOracle: v.boolean(),
    specialSuit: v.pipe(v.string(), v.trim(), v.maxLength(MAX_SUIT_NAME_LENGTH)),
    callSeconds: wholeNumber(0, MAX_CALL_SECONDS),
  }),
);

export function changeSettings(settings: Readonly<Settings>, changes: Partial<Settings>): Settings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return { ...settings, ...Object.fromEntries(given) };
}
