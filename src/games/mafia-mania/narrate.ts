import { totalOf } from "../../rules/mafia-mania/income.ts";
import type { Card, Event } from "../../rules/mafia-mania/index.ts";
import { namesIn, type Names } from "./card-face.ts";
import { artPath, money, t, tCount } from "./wording.ts";

/** One event in words, for the `turn-lines` partial. */
export interface TurnLine {
  type: Event["type"];
  text: string;
  /** The family of the card that it is about. */
  kind?: string;
  dice?: string[];
}

export function dicePictures(dice: readonly number[]): string[] {
  return dice.map((face) => artPath(`die-${face}`));
}

function paymentText(event: Extract<Event, { type: "paid" }>, cardName: Names, seatName: Names): string {
  const { from, to, owed, amount, copies } = event;
  const name = cardName(event.card);
  const card = copies > 1 ? t("copies", { name, count: copies }) : name;
  const words = { card, to: seatName(to), amount: money(amount) };
  if (from === null) return t("event.earned", words);
  return t(amount < owed ? "event.waived" : "event.paid", {
    ...words,
    from: seatName(from),
    owed: money(owed),
  });
}

function textOf(event: Event, cardName: Names, seatName: Names): string {
  if (event.type === "paid") return paymentText(event, cardName, seatName);
  const card = "card" in event ? cardName(event.card) : "";
  if (!("seat" in event)) {
    const place = (seat: string | null): string =>
      seat === null ? t(event.type === "coinsMoved" ? "bank" : "market") : seatName(seat);
    const amount = event.type === "coinsMoved" ? money(event.amount) : "";
    const route = { by: seatName(event.by), from: place(event.from), to: place(event.to) };
    return t(`event.${event.type}`, { ...route, card, amount });
  }
  const name = seatName(event.seat);
  if ("dice" in event) return t(`event.${event.type}`, { name, total: totalOf(event.dice) });
  switch (event.type) {
    case "began":
      return t("event.began", { name, round: event.round });
    case "bribed":
      return t("event.bribed", { name, due: money(event.due) });
    case "defaulted": {
      const sums = { name, due: money(event.due), paid: money(event.paid) };
      return event.cards > 0 ? tCount("event.defaulted", event.cards, sums) : t("event.defaulted.none", sums);
    }
    case "ruined":
      return t("event.ruined", { name, refund: money(event.refund) });
    case "swapped": {
      const [give, take] = [cardName(event.give), cardName(event.take)];
      return t("event.swapped", { name, card, target: seatName(event.target), give, take });
    }
    case "built":
      return t("event.built", { name, card, cost: money(event.cost) });
    default:
      return t(`event.${event.type}`, { name, card });
  }
}

export function narrate(events: readonly Event[], cards: readonly Card[], seatName: Names): TurnLine[] {
  const cardName = namesIn(cards);
  return events.map((event) => ({
    type: event.type,
    text: textOf(event, cardName, seatName),
    kind: "card" in event ? cards.find(({ id }) => id === event.card)?.kind : undefined,
    dice: "dice" in event ? dicePictures(event.dice) : undefined,
  }));
}
