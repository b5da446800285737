import { isOnline } from "../../../foundry/presence.ts";
import { FIRST_BRIBE_ROUND } from "../../../rules/mafia-mania/bribes.ts";
import { isEstablishment, isLandmark } from "../../../rules/mafia-mania/cards.ts";
import type { PlayerView } from "../../../rules/mafia-mania/view.ts";
import type { Marks } from "../../../ui/marks.ts";
import { inMarketOrder, pictureOf } from "../card-face.ts";
import { money, t } from "../wording.ts";
import { copiesOwned, type Board } from "./board.ts";

/** A bot's own seat shows its strength. A user's shows that they are offline, or that a bot is playing it. */
function seatTag({ table }: Board, seat: string): string {
  const holder = table.slot?.company.holders.find((each) => each.seat === seat);
  if (!holder?.user) return holder?.bot ? t(`bot.${holder.bot}`) : "";
  if (isOnline(holder.user)) return holder.bot ? t("player.bot") : "";
  return t(holder.bot ? "player.offlineBot" : "player.offline");
}

function describePlayer(board: Board, player: PlayerView): object {
  const { view } = board;
  const { seat, coins, bribe } = player;
  const cards = inMarketOrder(view.cards);
  const name = board.seatName(seat);
  const isShort = coins < bribe && view.round + 1 >= FIRST_BRIBE_ROUND && !view.winner;
  return {
    button: { ...board.picker("player", seat, name), description: t("player.list", { name }) },
    tag: seatTag(board, seat),
    bribe: t("player.bribe", { amount: money(bribe) }),
    isShort,
    landmarks: cards.filter(isLandmark).map(({ id, tier, name: card }) => {
      const isBuilt = copiesOwned(player, id) > 0;
      return { tier, isBuilt, label: t(isBuilt ? "player.built" : "player.unbuilt", { card }) };
    }),
    holdings: cards.filter(isEstablishment).flatMap((card) => {
      const count = copiesOwned(player, card.id);
      if (count === 0) return [];
      const label = t("copies", { name: card.name, count });
      return { picture: pictureOf(card), kind: card.kind, count, label };
    }),
  };
}

export function describePlayers(board: Board): object[] {
  return board.view.players.map((player) => describePlayer(board, player));
}

export function markPlayers({ view: { players, active } }: Board): Marks {
  return {
    ".bh-mania-seats > li": players.map(({ seat }) => ({
      attributes: { "aria-current": `${seat === active}` },
    })),
    ".bh-mania-cash": players.map(({ coins }) => ({ text: money(coins) })),
  };
}
