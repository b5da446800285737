import type { Chance } from "../../game.ts";
import { catalogueOf } from "../catalogue.ts";
import type { Move } from "../move.ts";
import { addCopies, setBuilt, type Player, type Position } from "../state.ts";
import type { View } from "../view.ts";

/** All that a bot is told: its seat's view and its legal moves. */
export interface Choice {
  view: View;
  moves: Move[];
  chance: Pick<Chance, "pick">;
}

/** The first of the options with the lowest score. */
export function lowest<Option>(options: Option[], score: (option: Option) => number): Option {
  const scores = options.map(score);
  const best = options[scores.reduce((place, each, index) => (each < (scores[place] ?? 0) ? index : place), 0)];
  if (best === undefined) throw new RangeError("A bot was asked to choose from no moves");
  return best;
}

/** The player with one more of a card, or one fewer. No coins change hands. */
export function withCard(position: Position, player: Player, id: string, count: 1 | -1): Player {
  const { entryById, landmarkById } = catalogueOf(position);
  const [entry, landmark] = [entryById.get(id), landmarkById.get(id)];
  const changed = { seat: player.seat, coins: player.coins, cards: player.cards, tiers: player.tiers };
  if (entry) addCopies(changed, entry, count);
  if (landmark) setBuilt(changed, landmark.tier, count > 0);
  return changed;
}

export function afterBuying(position: Position, player: Player, id: string): Player {
  const { entryById, landmarkById } = catalogueOf(position);
  const changed = withCard(position, player, id, 1);
  changed.coins -= (entryById.get(id) ?? landmarkById.get(id))?.cost ?? 0;
  return changed;
}
