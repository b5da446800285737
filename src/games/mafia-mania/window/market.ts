import { isLandmark, type Card } from "../../../rules/mafia-mania/cards.ts";
import type { Mark, Marks } from "../../../ui/marks.ts";
import { remembered } from "../../../ui/remembered.ts";
import { faceOf, inMarketOrder, type Face } from "../card-face.ts";
import { t } from "../wording.ts";
import { copiesOwned, type Board } from "./board.ts";

interface Counts {
  stock: string;
  owned: string;
  spoken: string;
}

interface Stall {
  card: Card;
  face: Face;
  /** The counts as they were last worded. Most moves change none. */
  worded?: { key: string; counts: Counts };
}

/** A table keeps its cards for the whole game. */
const STALLS = new WeakMap<object, Stall[]>();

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

function countsOf(stall: Stall, { view, me }: Board, isOffered: boolean): Counts {
  const { card, face } = stall;
  const [left, copies] = [view.stock[card.id] ?? 0, copiesOwned(me, card.id)];
  const key = `${left} ${copies} ${isOffered}`;
  if (stall.worded?.key === key) return stall.worded.counts;
  const stock = stockText(card, left, copies);
  const owned = copies > 0 && !isLandmark(card) ? t("card.owned", { count: copies }) : "";
  const spoken = [face.spoken, stock, owned, isOffered && t("card.offered")].filter(Boolean).join(" · ");
  stall.worded = { key, counts: { stock, owned, spoken } };
  return stall.worded.counts;
}

export function describeMarket(board: Board): { faces: Face[]; marks: Marks } {
  const { table, view, cardName } = board;
  const offers = offered(board);
  const { give } = tradeOf(board);
  const stalls = remembered(STALLS, table, () =>
    inMarketOrder(view.cards).map((card) => ({ card, face: faceOf(card, cardName) })),
  );
  const cards = stalls.map(({ card }) => card);
  const stop = [board.picked("card"), cards.find(({ id }) => offers.has(id))?.id, cards[0]?.id].find(Boolean);
  const isChoosing = board.isMyMove && ["build", "discard", "forfeit", "swap"].includes(view.phase);
  const markStall = ({ id, name: label }: Card): Mark => {
    const isToGive = view.phase === "swap" && (give ? give === id : offers.has(id));
    const { name, pressed = "false", data } = board.picker(isToGive ? "give" : "card", id, label);
    return {
      classes: {
        "bh-mania-offered": offers.has(id),
        "bh-mania-dimmed": isChoosing && !offers.has(id) && give !== id,
        "bh-fired": view.log.some((event) => event.type === "paid" && event.card === id),
      },
      attributes: {
        name,
        "data-choice": data.choice ?? "",
        "data-value": data.value ?? "",
        "aria-pressed": pressed,
        tabindex: id === stop ? "0" : "-1",
      },
    };
  };
  const words = stalls.map((stall) => countsOf(stall, board, offers.has(stall.card.id)));
  const marks = {
    ".bh-stall": cards.map(markStall),
    ".bh-stall > .bh-drawn": words.map(({ spoken }) => ({ attributes: { "aria-label": spoken } })),
    ".bh-mania-stock": words.map(({ stock }) => ({ text: stock })),
    ".bh-mania-owned": words.map(({ owned }) => ({ text: owned })),
  };
  return { faces: stalls.map(({ face }) => face), marks };
}
