import { FIRST_BRIBE_ROUND } from "../../../rules/mafia-mania/bribes.ts";
import { HIGHEST_ROLL, isEstablishment, isLandmark } from "../../../rules/mafia-mania/cards.ts";
import { changesOn, totalOf } from "../../../rules/mafia-mania/income.ts";
import { positionOf, type PlayerView } from "../../../rules/mafia-mania/view.ts";
import { inMarketOrder, pictureOf } from "../card-face.ts";
import { money, t } from "../wording.ts";
import { copiesOwned, type Board } from "./board.ts";

const TOTALS = Array.from({ length: HIGHEST_ROLL }, (_, place) => place + 1);

function signed(change: number): string {
  if (change === 0) return "";
  return change > 0 ? `+${change}` : `−${-change}`;
}

/** What each total would pay `board.me` as things stand: on their own roll, and on the next rival's. */
function describePayouts({ view, me, seatName, isMine }: Board): object {
  const position = positionOf(view);
  const own = view.players.indexOf(me);
  const rival = position.active === own ? (own + 1) % view.players.length : position.active;
  const hasRolled = view.log.some((event) => "dice" in event);
  return {
    caption: t(isMine ? "payouts.yours" : "payouts.theirs", { name: seatName(me.seat) }),
    totals: TOTALS.map((total) => ({ total, isRolled: hasRolled && total === totalOf(view.dice) })),
    rows: [own, rival].map((active) => ({
      label: t(active === own ? "payouts.own" : "payouts.rival"),
      cells: TOTALS.map((total) => signed(changesOn({ ...position, active }, total)[own] ?? 0)),
    })),
  };
}

function bribeNotice({ view, me }: Board): string {
  const amount = money(me.bribe);
  if (view.round < FIRST_BRIBE_ROUND) return t("bribe.coming", { round: FIRST_BRIBE_ROUND, amount });
  return me.bribe > 0 ? t("bribe.due", { amount }) : t("bribe.none");
}

/** A bot's own seat shows its strength, and a user's seat that a bot is playing it. */
function botTag({ table }: Board, seat: string): string {
  const holder = table.slot?.company.holders.find((each) => each.seat === seat);
  if (!holder?.bot) return "";
  return t(holder.user ? "player.bot" : `bot.${holder.bot}`);
}

function describePlayer(board: Board, player: PlayerView): object {
  const { view } = board;
  const { seat, coins, bribe } = player;
  const cards = inMarketOrder(view.cards);
  const name = board.seatName(seat);
  const isShort = coins < bribe && view.round + 1 >= FIRST_BRIBE_ROUND && !view.winner;
  return {
    button: { ...board.picker("player", seat, name), description: t("player.list", { name }) },
    isActive: seat === view.active,
    bot: botTag(board, seat),
    coins: money(coins),
    bribe: t("player.bribe", { amount: money(bribe) }),
    isShort,
    landmarks: cards.filter(isLandmark).map(({ id, tier, name: card }) => {
      const isBuilt = copiesOwned(player, id) > 0;
      return { tier, isBuilt, label: t(isBuilt ? "player.built" : "player.unbuilt", { card }) };
    }),
    holdings: cards.filter(isEstablishment).flatMap((card) => {
      const count = copiesOwned(player, card.id);
      const label = t("copies", { name: card.name, count });
      return count > 0 ? { picture: pictureOf(card), kind: card.kind, count, label } : [];
    }),
  };
}

export function describePlayers(board: Board): object {
  const { view } = board;
  return {
    round: t("round", { round: view.round }),
    bribe: !view.winner && board.isMine && bribeNotice(board),
    payouts: describePayouts(board),
    list: view.players.map((player) => describePlayer(board, player)),
  };
}
