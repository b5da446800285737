import { say } from "../foundry/text.ts";
import type { Picture, PictureCard } from "./picture.ts";

function faceUp(cards: PictureCard[] = []): string[] {
  return cards.flatMap(({ key, name }) => (key ? name : []));
}

/** A picture read aloud, as separate phrases. */
export function phrasesOf(picture: Picture): string[] {
  const {
    heading,
    subheading,
    cards,
    dice,
    duel = [],
    odds = [],
    verdict,
    quote,
    lines = [],
    contenders = [],
  } = picture;
  return [
    ...[heading.text, subheading, dice?.spoken, ...faceUp(cards), ...duel.map(({ spoken }) => spoken)],
    ...odds.map(({ label, percent }) => say("BLACKHAND.access.pair", { name: label, text: percent })),
    ...[verdict?.name, verdict?.why, quote, ...lines.map(({ text }) => text)],
    ...contenders.flatMap(({ name, text, spoken = text, cards: own }) =>
      [...faceUp(own), spoken].map((each) => each && say("BLACKHAND.access.pair", { name, text: each })),
    ),
  ].filter((phrase): phrase is string => Boolean(phrase));
}

/** What the second picture adds to the first. Standings that have not changed are not said again. */
export function newsOf(before: Picture | null, after: Picture): string[] {
  const isSameSpread = before?.spread === after.spread;
  const known = before
    ? phrasesOf(isSameSpread ? before : { spread: "", heading: { text: "" }, contenders: before.contenders })
    : [];
  return phrasesOf(after).filter((phrase) => {
    const place = known.indexOf(phrase);
    if (place >= 0) known.splice(place, 1);
    return place < 0;
  });
}
