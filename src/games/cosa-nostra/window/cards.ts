// The right column: the duel, the dice and the cards of the open scene, and this user's hand.
import type { View } from "../../../rules/cosa-nostra/index.ts";
import type { Deck, LawCard, Scene } from "../../../rules/cosa-nostra/state.ts";
import { DECKS } from "../../../rules/cosa-nostra/cards.ts";
import type { Card } from "../../../rules/playing-cards.ts";
import { moveButton, type Button } from "../../../ui/controls.ts";
import { cardImage, cardName } from "../../../ui/playing-cards.ts";
import { prefers } from "../../../ui/preferences.ts";
import { betNote, heldBetNote, heldLawNote, lawNote, type Note } from "../describe-cards.ts";
import { testNote } from "../describe-scene.ts";
import { describeDuel } from "../duel.ts";
import { t, tCount } from "../wording.ts";
import { offersOf, tableButton, type Desk } from "./desk.ts";

function shown(deck: Deck, card: Card, note: Note, buttons: Button[], key: string): object {
  return {
    ...note,
    deck,
    picture: { image: cardImage(card), name: cardName(card), key: `${key} ${deck} ${card}` },
    buttons,
  };
}

function veilButton({ isSeated, view }: Desk, card: Card): Button[] {
  const look = { icon: "veil", description: t("do.veilOf", { card: cardName(card) }) };
  return isSeated && view.phase !== "over"
    ? [moveButton({ move: { type: "veil", card } }, t("do.veil"), look)]
    : [];
}

function lawButtons(desk: Desk, { card, ignoredBy }: LawCard): Button[] {
  const ignores = offersOf(desk.speaksForTable ? desk.tableOffers : [], "ignoreLaw").filter(
    ({ move }) => move.card === card,
  );
  return [...ignores.map((offer) => tableButton(desk, offer)), ...(ignoredBy ? [] : veilButton(desk, card))];
}

function circumstances({ turn, scene, lawStands }: View): Parameters<typeof betNote>[1] {
  return { turn, role: scene?.test?.role, lawStands };
}

function describeTest({ test, id }: Scene): object | null {
  if (!test) return null;
  const dice = test.dice.map((face) => ({ face, isHit: face >= test.threshold }));
  return { ...testNote(test), dice, key: `dice ${id}`, result: test.success ? "success" : "failure" };
}

function describeHand(desk: Desk): object[] {
  const { view } = desk;
  return view.hand.map((held) => {
    const { deck, card } = held;
    const move = { type: "playCard", deck, card } as const;
    const offer = offersOf(view.offers, "playCard").find(
      (each) => each.move.deck === deck && each.move.card === card,
    );
    const look = { description: t(`do.playCard.${deck}`, { card: cardName(card) }) };
    const play = moveButton(
      offer ?? { move, reason: "BLACKHAND.cosa-nostra.hint.needsScene" },
      t("do.play"),
      look,
    );
    return deck === "law"
      ? shown(deck, card, heldLawNote(held), [play, ...veilButton(desk, card)], "hand")
      : shown(deck, card, heldBetNote(card, circumstances(view)), [play], "hand");
  });
}

export function describeCards(desk: Desk): object {
  const { view } = desk;
  const { scene, struggle, decks, passes } = view;
  const key = `scene ${scene?.id}`;
  const cards = [
    ...(scene?.law ?? []).map((law) =>
      shown("law", law.card, law.ignoredBy ? lawNote(law) : heldLawNote(law), lawButtons(desk, law), key),
    ),
    ...(scene?.bets ?? []).map((bet) => shown("bet", bet.card, betNote(bet, circumstances(view)), [], key)),
  ];
  const isBare = cards.length === 0 && !struggle && !scene?.test;
  return {
    duel: struggle && describeDuel(struggle, desk.nameOf),
    test: scene && describeTest(scene),
    cards,
    back: cardImage("back"),
    decks: isBare && DECKS.map((deck) => ({ name: t(`deck.${deck}`), size: t("deckSize", decks[deck]) })),
    pile: passes > 0 && {
      text: tCount("pile", passes),
      cards: Array.from({ length: Math.min(passes, 8) }, (_, place) => place),
    },
    hand: desk.isSeated && (prefers("masked") ? { isMasked: true } : { cards: describeHand(desk) }),
  };
}
