import { LINKS } from "../../../content/cartomancy/tables/links.ts";
import { MOTIVATIONS } from "../../../content/cartomancy/tables/motivations.ts";
import { PROMPTS } from "../../../content/cartomancy/tables/prompts.ts";
import { lookUp, type CardTable } from "../../../content/cartomancy/tables/table.ts";
import type { Card } from "../../../rules/cartomancy/cards.ts";
import type { Event, Move, State, View } from "../../../rules/cartomancy/index.ts";
import { reasonFor } from "../../../table/referee/protocol.ts";
import type { Table } from "../../../table/table.ts";
import { t } from "../wording.ts";
import { cardAtRandom } from "./moves.ts";

/** The table behind each of the builder's prompts: one of 52 cards where the game has one. */
const TABLE_OF: Record<string, CardTable> = { ...PROMPTS, motive: MOTIVATIONS, ties: LINKS };

export function ideaText(prompt: string, card: Card): string | undefined {
  const table = TABLE_OF[prompt];
  return table && lookUp(table, card, t);
}

/** Turns one of the table's cards. With no GM online nothing can be played, and a hero can still be drafted. */
export async function drawIdea(
  table: Table<State, Move, View>,
): Promise<{ ok: true; card: Card } | { ok: false; reason: string }> {
  if (table.obstacle === "noReferee") return { ok: true, card: cardAtRandom() };
  const answer = await table.play({ type: "inspire" });
  if (!answer.ok) return answer;
  const events = (table.recordOf(answer.revision)?.events ?? []) as Event[];
  const drawn = events.find((event) => event.type === "inspired");
  return drawn ? { ok: true, card: drawn.card } : { ok: false, reason: reasonFor("historyMissing") };
}
