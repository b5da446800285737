import { say } from "../../../foundry/text.ts";
import type { CardOdds } from "../../../rules/cartomancy/odds.ts";
import type { HandView } from "../../../rules/cartomancy/view.ts";
import { choiceButton, moveButton, type Line } from "../../../ui/controls.ts";
import { percent } from "../../../ui/percent.ts";
import { actionName, describeOdds } from "../describe.ts";
import { sourceName, t } from "../wording.ts";
import { optionsOf, pickOne, toggle, type Desk, type OptionOf } from "./desk.ts";

type ClaimOption = OptionOf<"claim">;

const SOURCE_ICONS = {
  quality: "quality",
  specialisation: "quality",
  advantage: "success",
  wild: "wild",
  risk: "risk",
};

/** The choice is kept under the hand's `at`, so it lapses by itself with the next move. */
export function choiceName(character: string, at: string): string {
  return `pick ${character} ${at}`;
}

function nameOf({ move, preview }: ClaimOption): string {
  return sourceName({ ...move, label: preview?.label ?? "" });
}

function groundKey({ move }: ClaimOption): string {
  return [move.source, move.wild, move.using].join(" ");
}

function keyOf(option: ClaimOption): string {
  return `${groundKey(option)} ${option.move.use}`;
}

function describeRow(desk: Desk, hand: HandView, options: ClaimOption[]): object[] {
  const [first] = options;
  if (!first) return [];
  const { source, character, at } = first.move;
  const name = nameOf(first);
  const choice = choiceName(character, at);
  const allowed = options.filter(({ reason }) => !reason);
  // Six qualities that all say "already used" would bury what is left to claim.
  if (allowed.length === 0 && hand.plays.some((play) => play.source === source)) return [];

  const buttons = (allowed.length > 0 ? options.filter(({ move }) => !move.act) : []).map((option) => {
    const label = t(`use.${option.move.use}`);
    if (option.reason)
      return moveButton(option, label, { description: t("desk.claimFor", { use: label, source: name }) });
    const look = {
      pressed: desk.choice(choice) === keyOf(option),
      description: t("desk.claimFor", { use: label, source: name }),
    };
    return choiceButton(choice, keyOf(option), label, look);
  });
  const icon = source === "behaviour" ? (hand.marker ?? "lock") : SOURCE_ICONS[source];
  return [{ name, icon, buttons, reason: allowed.length === 0 && say(first.reason ?? "") }];
}

function oddsLines({ move }: ClaimOption, odds: CardOdds, hand: HandView): (Line | false)[] {
  return [
    move.source === "risk" && {
      icon: "risk",
      text: t(`desk.riskOdds.${move.use}`, { percent: percent(odds.fumble) }),
    },
    move.source === "risk" &&
      move.use === "improve" &&
      hand.result === "triumph" && { icon: "risk", text: t("desk.triumphAtStake") },
    move.use === "effect" && {
      icon: "effect",
      text: t("desk.effectOdds", { percent: percent(odds.scored) }),
    },
    hand.struck && { icon: "danger", text: t("desk.strikeOdds", { percent: percent(odds.dangerStrikes) }) },
  ];
}

/** An action is the player's own words, or one that the rules carry out. */
function pickAct(
  desk: Desk,
  alike: ClaimOption[],
  picked: ClaimOption,
): { option: ClaimOption; acts: object[] } {
  const describe = (place: string): { label: string } => {
    const { act, patient } = alike[Number(place)]?.move ?? {};
    const text = desk.view.characters.find(({ id }) => id === patient)?.name ?? "";
    return { label: act ? actionName({ act, text }) : t("act.own") };
  };
  const places = alike.slice(1).map((_, place) => String(place + 1));
  const { value, buttons } = pickOne(desk, `act ${picked.move.at}`, ["0", ...places], describe);
  return { option: alike[Number(value)] ?? picked, acts: places.length > 0 ? buttons : [] };
}

function describePick(desk: Desk, hand: HandView, alike: ClaimOption[], picked: ClaimOption): object {
  const { option, acts } = pickAct(desk, alike, picked);
  const { move, preview } = option;
  const odds = preview?.odds;
  const lines = [
    ...(odds ? oddsLines(option, odds, hand) : []),
    Boolean(preview?.earnsBackfire) && { icon: "backfire", text: t("desk.backfireWarning") },
  ];
  const textFrom = move.text === undefined ? undefined : "claim";
  const label = t(preview?.needsNod ? "desk.ask" : `desk.confirm.${move.use}`);
  return {
    heading: t("desk.claimFor", { use: t(`use.${move.use}`), source: nameOf(option) }),
    odds: odds && move.use === "improve" && describeOdds(odds),
    lines: lines.filter(Boolean),
    choices: [acts],
    field: textFrom && {
      draft: textFrom,
      label: t(move.use === "action" ? "desk.whatAction" : "desk.whichQuality"),
    },
    button: moveButton(option, label, { seat: desk.seat, textFrom, primary: true }),
  };
}

/** The Outcome cards that a character may claim, and the one picked, with its odds. */
export function describeClaims(
  desk: Desk,
  hand: HandView,
): { rows: object[]; wilds?: object; pick?: object } {
  const options = optionsOf(desk.view, "claim", hand.character);
  const wilds = toggle(desk, "wilds", t("desk.wildCards"), { icon: "wild" });
  const hasWilds = options.some(({ move, reason }) => move.source === "wild" && !reason);
  const shown = options.filter(({ move, reason }) => move.source !== "wild" || (wilds.on && !reason));
  const picked = options.filter(
    (option) => !option.reason && desk.choice(choiceName(hand.character, option.move.at)) === keyOf(option),
  );
  return {
    rows: [...Map.groupBy(shown, groundKey).values()].flatMap((group) => describeRow(desk, hand, group)),
    wilds: hasWilds ? wilds.button : undefined,
    pick: picked[0] && describePick(desk, hand, picked, picked[0]),
  };
}
