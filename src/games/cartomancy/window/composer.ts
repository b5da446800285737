import { MAX_BID, MIN_BID } from "../../../rules/cartomancy/fate.ts";
import { GRADES, isSuit, TRUMPS, type Trump } from "../../../rules/cartomancy/grades.ts";
import { MAX_NUMBER } from "../../../rules/cartomancy/moves/schema-parts.ts";
import { oracleOdds } from "../../../rules/cartomancy/readers.ts";
import type { CharacterView } from "../../../rules/cartomancy/character-view.ts";
import { hasCondition } from "../../../rules/cartomancy/conditions.ts";
import { moveButton, type Button } from "../../../ui/controls.ts";
import { percent } from "../../../ui/percent.ts";
import { describeOdds } from "../describe.ts";
import { bidName, t, trumpName } from "../wording.ts";
import { pickOne, toggle, typedNumber, type Desk } from "./desk.ts";

const USUAL_BID = 2;
const BIDS = Array.from({ length: MAX_BID - MIN_BID + 1 }, (_, index) => MAX_BID - index);
const OUTCOME_CARDS = ["0", "1", "2", "3"] as const;

/** What the GM types for one oracle is kept under that oracle, so the next one starts blank. */
function draftsFor({ view }: Desk): (name: string) => string {
  return (name) => `${name}-${view.latestOracle}`;
}

/** Players' characters are in unless the GM takes them out; the GM's own are out unless put in. */
export function pickCharacters(
  desk: Desk,
  name: string,
  from: CharacterView[],
  byDefault = true,
): { ids: string[]; buttons: Button[] } {
  const toggles = from
    .filter((each) => !hasCondition(each, "dead"))
    .map(({ id, name: label, seats }) => ({
      id,
      ...toggle(desk, `${name} ${id}`, label, { initially: byDefault && seats.length > 0 }),
    }));
  return {
    ids: toggles.filter(({ on }) => on).map(({ id }) => id),
    buttons: toggles.map(({ button }) => button),
  };
}

/** "Who", for the next oracle. */
export function pickInvolved(desk: Desk): ReturnType<typeof pickCharacters> {
  const free = desk.view.characters.filter(({ inOracle }) => !inOracle);
  return pickCharacters(desk, draftsFor(desk)("involved"), free);
}

/** Tiles for the four suits, and small buttons for the special trumps. */
export function pickTrump(
  desk: Desk,
  name: string,
  { mayDraw = false, usual = TRUMPS[0] }: { mayDraw?: boolean; usual?: Trump },
): { trump: Trump | "random"; suits: Button[]; specials: Button[] } {
  const { value, buttons } = pickOne(
    desk,
    name,
    [...TRUMPS, ...(mayDraw ? (["random"] as const) : [])],
    (trump) => ({
      label: trump === "random" ? t("trump.random") : trumpName(trump, desk.view.settings.specialSuit),
      icon: isSuit(trump) ? trump : undefined,
    }),
    usual,
  );
  return {
    trump: value,
    suits: buttons.filter(({ icon }) => icon),
    specials: buttons.filter(({ icon }) => !icon),
  };
}

function describeBid(
  desk: Desk,
  draw: { trump: Trump | "random"; bid: number; danger: number | null; outcomeCards: number },
  rest: object,
): object {
  const { deck, next, settings } = desk.view;
  const { trump, bid } = draw;
  const danger = draw.danger ?? 0;
  const odds =
    deck.length >= MAX_BID + draw.outcomeCards &&
    oracleOdds({ ...draw, trump: trump === "random" ? "hearts" : trump, danger, deck });
  const move = { type: "open", at: next, trump, bid, danger, ...rest };
  const reason = draw.danger === null ? "BLACKHAND.cartomancy.gm.badDanger" : null;
  const name =
    trump === "random"
      ? t("gm.randomBid", { bid })
      : bidName({ bid, trump, specialSuit: settings.specialSuit });
  const chances = odds && {
    triumph: percent(odds.triumph),
    success: percent(odds.success),
    failure: percent(odds.failure),
  };
  return {
    ...moveButton({ move, reason }, t(`bidLabel.${bid}`)),
    name: `bid${bid}`,
    description: chances ? t("gm.bidWithOdds", { bid: name, ...chances }) : name,
    count: bid,
    isUsual: bid === USUAL_BID,
    odds: odds && describeOdds(odds),
    strikes: odds && danger > 0 && percent(odds.dangerStrikes),
  };
}

/** Suit, then count: the second click announces the oracle. */
export function describeComposer(desk: Desk): object {
  const { view, draft } = desk;
  const named = draftsFor(desk);
  const { trump, suits, specials } = pickTrump(desk, "trump", { mayDraw: view.settings.randomTrump });
  const outcomeCards = pickOne(desk, "outcomeCards", OUTCOME_CARDS, (count) => ({
    label: count,
    description: t("gm.oddsWith", { count }),
  }));
  const involved = pickInvolved(desk);
  const details = toggle(desk, "details", t("gm.nameFates"));
  const danger = typedNumber(desk, named("danger"), MAX_NUMBER);

  const stakes = Object.fromEntries(GRADES.map((grade) => [grade, draft(named(grade))]));
  const rest = { characters: involved.ids, title: draft(named("title")), stakes };
  const draw = { trump, danger, outcomeCards: Number(outcomeCards.value) };
  return {
    suits,
    specials,
    meaning: t(`trumpMeaning.${trump}`),
    danger: {
      draft: named("danger"),
      label: t("field.danger"),
      numeric: true,
      maxLength: 2,
      placeholder: "0",
    },
    hasDanger: Boolean(danger),
    involved: involved.buttons,
    details: details.button,
    fields:
      details.on &&
      ["title", ...GRADES.toReversed()].map((name) => ({
        draft: named(name),
        label: t(`gm.detail.${name}`),
      })),
    outcomeCards: outcomeCards.buttons,
    bids: BIDS.map((bid) => describeBid(desk, { ...draw, bid }, rest)),
  };
}
