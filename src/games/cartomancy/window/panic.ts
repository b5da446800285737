import { MAX_NUMBER } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { moveButton, type Row } from "../../../ui/controls.ts";
import { t } from "../wording.ts";
import { pickCharacters } from "./composer.ts";
import { pickOne, stepper, type Desk } from "./desk.ts";

const PANIC_BIDS = [3, 2, 1, 0, -1];

/** C28. */
export function panicRows(desk: Desk): Row[] {
  const { next, settings } = desk.view;
  const cost = pickOne(desk, "panicCost", ["fright", "horror", "shock"], (each) => ({
    label: t(`panic.cost.${each}`),
  }));
  const spectral = stepper(desk, "spectral", t("setting.spectralRating"), {
    start: 0,
    min: 0,
    max: MAX_NUMBER,
  });
  const danger = settings.spectralRating ? spectral.value : 0;
  const trump = pickOne(desk, "panicTrump", ["spades", "clubs", "hearts", "diamonds"], (suit) => ({
    label: t(`trump.${suit}`),
    icon: suit,
  }));
  const frightened = pickCharacters(
    desk,
    "frightened",
    desk.view.characters.filter(({ seats, inOracle }) => seats.length > 0 && !inOracle),
  );
  const oracles = PANIC_BIDS.map((bid) => {
    const move = {
      type: "open",
      at: next,
      trump: trump.value,
      bid,
      danger,
      characters: frightened.ids,
      panic: { cost: cost.value, spectral: danger > 0 },
    };
    return moveButton({ move }, String(bid), { description: t("panic.at", { bid }) });
  });
  const calls = [1, 2].map((rounds) => {
    const move = {
      type: "call",
      at: next,
      chip: "confidence",
      reward: "courage",
      rounds,
      characters: frightened.ids,
    };
    return moveButton({ move }, t(`panic.heroic.${rounds}`));
  });
  return [
    { heading: t("panic.heading") },
    { label: t("panic.costs"), buttons: cost.buttons },
    { buttons: trump.buttons },
    ...(settings.spectralRating ? [spectral.row] : []),
    { label: t("gm.involved"), buttons: frightened.buttons },
    { label: t("panic.bids"), buttons: oracles },
    ...(settings.heroicFear ? [{ label: t("setting.heroicFear"), buttons: calls }] : []),
  ];
}
