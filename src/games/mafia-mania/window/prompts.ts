import { formatter } from "../../../foundry/formatter.ts";
import { sayList } from "../../../foundry/text.ts";
import { bribeOf, FIRST_BRIBE_ROUND, penaltyOf } from "../../../rules/mafia-mania/bribes.ts";
import { isLandmark, TIERS } from "../../../rules/mafia-mania/cards.ts";
import { changesOn, meanChanges, totalOf } from "../../../rules/mafia-mania/income.ts";
import { afterBuying } from "../../../rules/mafia-mania/market.ts";
import { activePlayer, type Phase, type Position } from "../../../rules/mafia-mania/state.ts";
import { positionOf, type View } from "../../../rules/mafia-mania/view.ts";
import type { Button } from "../../../ui/controls.ts";
import { faceOf } from "../card-face.ts";
import { money, t, tCount } from "../wording.ts";
import type { Board } from "./board.ts";
import { tradeOf } from "./market.ts";

/** What the player whose move it is has to decide. */
export interface Prompt {
  heading: string;
  hint?: string;
  warning?: string;
  buttons: Button[];
}

const PRIMARY = { primary: true };

function meanIncome({ view }: Board, dice: number): string {
  const position = positionOf(view);
  const tenths = formatter(Intl.NumberFormat, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return t("money", { amount: tenths.format(meanChanges(position, dice)[position.active] ?? 0) });
}

function roll(board: Board): Prompt {
  const heading = t("prompt.roll");
  if (board.moves.length === 1) {
    return { heading, buttons: [board.button({ type: "roll", dice: 1 }, t("button.roll"), PRIMARY)] };
  }
  return {
    heading,
    hint: t("prompt.dice", { one: meanIncome(board, 1), two: meanIncome(board, 2) }),
    buttons: [
      board.button({ type: "roll", dice: 1 }, t("button.rollOne"), PRIMARY),
      board.button({ type: "roll", dice: 2 }, t("button.rollTwo"), PRIMARY),
    ],
  };
}

function reroll(board: Board): Prompt {
  const position = positionOf(board.view);
  const total = totalOf(board.view.dice);
  const amount = money(changesOn(position, total)[position.active] ?? 0);
  return {
    heading: t("prompt.reroll", { total }),
    hint: t("prompt.rerollOdds", { amount, mean: meanIncome(board, board.view.dice.length) }),
    buttons: [
      board.button({ type: "keep" }, t("button.keep", { total }), PRIMARY),
      board.button({ type: "reroll" }, t("button.reroll")),
    ],
  };
}

function pendingText({ view, cardName }: Board): string | undefined {
  const card = view.cards.find(({ id }) => id === view.pendingCard);
  return card && faceOf(card, cardName).text;
}

function target(board: Board): Prompt {
  const { view } = board;
  return {
    heading: t("prompt.target", { card: board.cardName(view.pendingCard ?? "") }),
    hint: pendingText(board),
    buttons: view.players
      .filter(({ seat }) => seat !== view.active)
      .map(({ seat, coins }) => {
        const label = t("button.rob", { name: board.seatName(seat), coins: money(coins) });
        return board.button({ type: "target", target: seat }, label);
      }),
  };
}

function swap(board: Board): Prompt {
  const { give, take } = tradeOf(board);
  const trades = board.moves.flatMap((move) => {
    if (move.type !== "swap" || move.give !== give || move.take !== take) return [];
    return board.button(move, t("button.swap", { name: board.seatName(move.target) }), PRIMARY);
  });
  const step = trades.length > 0 ? "both" : give ? "take" : "give";
  return {
    heading: t("prompt.swap", { card: board.cardName(board.view.pendingCard ?? "") }),
    hint: t(`prompt.trade.${step}`, { give: board.cardName(give), take: board.cardName(take) }),
    buttons: [...trades, board.button({ type: "decline" }, t("button.decline"))],
  };
}

function loss(board: Board, type: "discard" | "forfeit"): Prompt {
  const card = board.picked("card");
  const button = board.button({ type, card }, t("button.lose", { card: board.cardName(card) }), PRIMARY);
  return {
    heading: type === "forfeit" ? t("prompt.forfeit") : tCount("prompt.discard", board.view.cardsToDiscard),
    hint: card ? undefined : t("prompt.pickLoss"),
    warning: card ? button.reason : undefined,
    buttons: card ? [button] : [],
  };
}

/** All that a default would take, in words. */
function lossesOf({ cards: set, settings }: View, position: Position): string[] {
  const { cards, landmark, ruin } = penaltyOf(position);
  const { tiers } = activePlayer(position);
  const top = set.find((card) => isLandmark(card) && card.tier === tiers.at(-1));
  const lostLandmark = settings.loseTopLandmark || tiers.length === 1 ? top?.name : t("prompt.loss.landmark");
  return [
    cards > 0 && tCount("prompt.loss.cards", cards),
    ruin ? t("prompt.loss.ruin") : landmark && lostLandmark,
  ].flatMap((loss) => loss || []);
}

/** Warns when a purchase would leave less than the next bribe, and a default would cost something. */
export function outcomeOf({ view }: Pick<Board, "view">, card: string): Pick<Prompt, "hint" | "warning"> {
  const position = positionOf(view);
  const after = afterBuying(position, activePlayer(position), card);
  if (after.tiers.length === TIERS.length) return { hint: t("prompt.wins") };
  const bribe = bribeOf(position, after);
  const words = { left: money(after.coins), bribe: money(bribe) };
  const losses = lossesOf(view, { ...position, players: position.players.with(position.active, after) });
  const isAtRisk = after.coins < bribe && losses.length > 0 && view.round + 1 >= FIRST_BRIBE_ROUND;
  return isAtRisk
    ? { warning: t("prompt.short", { ...words, losses: sayList(losses) }) }
    : { hint: t("prompt.leaves", words) };
}

function build(board: Board): Prompt {
  const isBroke = board.moves.length === 1;
  const pass = board.button({ type: "pass" }, t("button.pass"), { primary: isBroke });
  const heading = t(isBroke ? "prompt.broke" : "prompt.build", { coins: money(board.me.coins) });
  const card = board.view.cards.find(({ id }) => id === board.picked("card"));
  if (!card) return { heading, buttons: [pass] };
  const label = t("button.build", { card: card.name, cost: money(card.cost) });
  const buy = board.button({ type: "build", card: card.id }, label, { primary: !isBroke });
  return {
    heading,
    ...(buy.reason ? { warning: buy.reason } : outcomeOf(board, card.id)),
    buttons: [buy, pass],
  };
}

function manual(board: Board): Prompt {
  return {
    heading: t("prompt.manual", { card: board.cardName(board.view.pendingCard ?? "") }),
    hint: pendingText(board),
    buttons: [board.button({ type: "resume" }, t("button.resume"), PRIMARY)],
  };
}

export const PROMPTS: Record<Exclude<Phase, "over">, (board: Board) => Prompt> = {
  discard: (board) => loss(board, "discard"),
  forfeit: (board) => loss(board, "forfeit"),
  roll,
  reroll,
  target,
  swap,
  manual,
  build,
};
