import { isLandmark, type Card } from "../../../rules/mafia-mania/cards.ts";
import { faceOf, inMarketOrder } from "../card-face.ts";
import { t } from "../wording.ts";
import { copiesOwned, type Board } from "./board.ts";

/** A trade is picked on the market in two steps: the card to give, then the card to take. */
export function tradeOf(board: Board): { give: string; take: string } {
  const isGiveable = (id: string): boolean => board.moves.some((move) => "give" in move && move.give === id);
  const give = isGiveable(board.picked("give")) ? board.picked("give") : "";
  return { give, take: give && board.picked("card") };
}

/** The cards that the choice in hand can be made with. */
function offered(board: Board): Set<string> {
  const { give } = tradeOf(board);
  return new Set(
    board.moves.flatMap((move) => {
      if (move.type !== "swap") return "card" in move ? move.card : [];
      if (!give) return move.give;
      return move.give === give ? move.take : [];
    }),
  );
}

function stockText(card: Card, stock: number, owned: number): string {
  if (isLandmark(card)) return owned > 0 ? t("card.built") : "";
  return stock > 0 ? t("card.stock", { count: stock }) : t("card.soldOut");
}

export function describeMarket(board: Board): object {
  const { view, me, cardName } = board;
  const offers = offered(board);
  const { give } = tradeOf(board);
  const cards = inMarketOrder(view.cards);
  const stop = [board.picked("card"), cards.find(({ id }) => offers.has(id))?.id, cards[0]?.id].find(Boolean);
  const isChoosing = board.isMyMove && ["build", "discard", "forfeit", "swap"].includes(view.phase);
  const describe = (card: Card): object => {
    const { id } = card;
    const face = faceOf(card, cardName);
    const copies = copiesOwned(me, id);
    const stock = stockText(card, view.stock[id] ?? 0, copies);
    const owned = copies > 0 && !isLandmark(card) && t("card.owned", { count: copies });
    const isToGive = view.phase === "swap" && (give ? give === id : offers.has(id));
    const { name, pressed, data } = board.picker(isToGive ? "give" : "card", id, card.name);
    const isOffered = offers.has(id);
    return {
      face: { ...face, stock, owned },
      button: { name, pressed, data },
      spoken: [face.spoken, stock, owned, isOffered && t("card.offered")].filter(Boolean).join(" · "),
      isOffered,
      isDimmed: isChoosing && !isOffered && give !== id,
      isTabStop: id === stop,
      hasFired: view.log.some((event) => event.type === "paid" && event.card === id),
    };
  };
  return { cards: cards.map(describe) };
}
