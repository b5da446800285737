export const SUITS = ["hearts", "diamonds", "spades", "clubs"] as const;
export const COLOURS = ["red", "black"] as const;
export type Suit = (typeof SUITS)[number];
export type Colour = (typeof COLOURS)[number];

/** A rank and a suit letter ("10H"), or a Joker: "JK" as a face, "JK1" and "JK2" as cards of a deck. */
export type Card = string;

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUIT_BY_LETTER: Record<string, Suit> = { H: "hearts", D: "diamonds", S: "spades", C: "clubs" };
const JACK_HEIGHT = 11;

export const JOKER_FACE = "JK";
export const JOKER_HEIGHT = 14;
export const JOKERS: readonly Card[] = ["JK1", "JK2"];
export const SUITED_CARDS: readonly Card[] = Object.keys(SUIT_BY_LETTER).flatMap((letter) =>
  RANKS.map((rank) => rank + letter),
);

export function isJoker(card: Card): boolean {
  return card.startsWith(JOKER_FACE);
}

/** The card as the rule functions write it, where the two Jokers look alike. */
export function faceOf(card: Card): Card {
  return isJoker(card) ? JOKER_FACE : card;
}

export function rankOf(card: Card): string {
  return card.slice(0, -1);
}

/** `null` for a Joker. */
export function suitOf(card: Card): Suit | null {
  return SUIT_BY_LETTER[card.slice(-1)] ?? null;
}

export function colourOf(suit: Suit): Colour {
  return suit === "hearts" || suit === "diamonds" ? "red" : "black";
}

export function heightOf(card: Card): number {
  return isJoker(card) ? JOKER_HEIGHT : RANKS.indexOf(rankOf(card)) + 1;
}

export function isFaceCard(card: Card): boolean {
  return !isJoker(card) && heightOf(card) >= JACK_HEIGHT;
}

/** 0 when there is no card. */
export function highestOf(cards: readonly Card[]): number {
  return Math.max(0, ...cards.map(heightOf));
}
