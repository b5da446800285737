// The round, the bribe to come, and what each roll would pay.
import { FIRST_BRIBE_ROUND } from "../../../rules/mafia-mania/bribes.ts";
import { HIGHEST_ROLL } from "../../../rules/mafia-mania/cards.ts";
import { changesOn, totalOf } from "../../../rules/mafia-mania/income.ts";
import { positionOf } from "../../../rules/mafia-mania/view.ts";
import type { Marks } from "../../../ui/marks.ts";
import { money, t } from "../wording.ts";
import type { Board } from "./board.ts";

const TOTALS = Array.from({ length: HIGHEST_ROLL }, (_, place) => place + 1);

function signed(change: number): string {
  if (change === 0) return "";
  return change > 0 ? `+${change}` : `−${-change}`;
}

/** What each total would pay `board.me` as things stand: on their own roll, and then on the next rival's. */
function payoutsOf({ view, me }: Board): number[] {
  const position = positionOf(view);
  const own = view.players.indexOf(me);
  const rival = position.active === own ? (own + 1) % view.players.length : position.active;
  return [own, rival].flatMap((active) =>
    TOTALS.map((total) => changesOn({ ...position, active }, total)[own] ?? 0),
  );
}

function bribeNotice({ view, me }: Board): string {
  const amount = money(me.bribe);
  if (view.round < FIRST_BRIBE_ROUND) return t("bribe.coming", { round: FIRST_BRIBE_ROUND, amount });
  return me.bribe > 0 ? t("bribe.due", { amount }) : t("bribe.none");
}

export function describeOutlook(board: Board): object {
  const { view } = board;
  return {
    round: t("round", { round: view.round }),
    bribe: !view.winner && board.isMine && bribeNotice(board),
    caption: t(board.isMine ? "payouts.yours" : "payouts.theirs", { name: board.seatName(board.me.seat) }),
    totals: TOTALS,
    rows: [t("payouts.own"), t("payouts.rival")],
  };
}

export function markOutlook(board: Board): Marks {
  const { log, dice } = board.view;
  const rolled = log.some((event) => "dice" in event) && totalOf(dice);
  return {
    ".bh-mania-total": TOTALS.map((total) => ({ classes: { "bh-mania-rolled": total === rolled } })),
    ".bh-payouts td": payoutsOf(board).map((change) => ({ text: signed(change) })),
  };
}
