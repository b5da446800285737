import { heightOf, suitOf, type Card, type Suit } from "../../../rules/cartomancy/cards.ts";
import { quirkFor } from "../../../rules/cartomancy/fight/quirks.ts";
import { worded, type Text, type Translate } from "../../page.ts";

const KING_HEIGHT = 13;

/** One entry for the whole suit, or thirteen from the King down to the Ace. */
export interface Column {
  theme?: string;
  entries: Text[];
}

export interface CardTable extends Record<Suit, Column> {
  name: string;
  about: string;
  /** Its entries are names for the quirks of the rules, which say what each does. */
  namesQuirks?: boolean;
}

export function bySuit(hearts: Text, diamonds: Text, spades: Text, clubs: Text): Record<Suit, Column> {
  return {
    hearts: { entries: [hearts] },
    diamonds: { entries: [diamonds] },
    spades: { entries: [spades] },
    clubs: { entries: [clubs] },
  };
}

export function readsRanks(table: CardTable): boolean {
  return table.hearts.entries.length > 1;
}

/** What the table says for a card. It has nothing for a Joker. */
export function lookUp(table: CardTable, card: Card, translate: Translate): string {
  const suit = suitOf(card);
  const entry = suit && table[suit].entries[readsRanks(table) ? KING_HEIGHT - heightOf(card) : 0];
  if (!entry) throw new RangeError(`${table.name} has no entry for ${card}`);
  const text = worded(entry, translate);
  const { key } = quirkFor(card);
  return table.namesQuirks && key !== "flavour" ? `${text}: ${translate(`quirk.${key}`)}.` : text;
}
