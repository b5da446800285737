import { LINKS } from "../../../content/cartomancy/tables/links.ts";
import { MOTIVATIONS } from "../../../content/cartomancy/tables/motivations.ts";
import { PROMPTS } from "../../../content/cartomancy/tables/prompts.ts";
import { lookUp, type CardTable } from "../../../content/cartomancy/tables/table.ts";
import type { Card } from "../../../rules/cartomancy/cards.ts";
import { t } from "../wording.ts";

/** The table behind each of the builder's prompts: one of 52 cards where the game has one. */
const TABLE_OF: Record<string, CardTable> = { ...PROMPTS, motive: MOTIVATIONS, ties: LINKS };

export function ideaText(prompt: string, card: Card): string | undefined {
  const table = TABLE_OF[prompt];
  return table && lookUp(table, card, t);
}
