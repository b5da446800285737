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

/** What each total would pay `board.me` as things stand: on their own roll, and on the next rival's. */
function describePayouts({ view, me, seatName, isMine }: Board): object {
  const position = positionOf(view);
  const own = view.players.indexOf(me);
  const rival = position.active === own ? (own + 1) % view.players.length : position.active;
  return {
    caption: t(isMine ? "payouts.yours" : "payouts.theirs", { name: seatName(me.seat) }),
    totals: TOTALS,
    rows: [own, rival].map((active) => ({
      label: t(active === own ? "payouts.own" : "payouts.rival"),
      cells: TOTALS.map((total) => signed(changesOn({ ...position, active }, total)[own] ?? 0)),
    })),
  };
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
    payouts: describePayouts(board),
  };
}

export function markOutlook({ view }: Board): Marks {
  const rolled = view.log.some((event) => "dice" in event) && totalOf(view.dice);
  return { ".bh-mania-total": TOTALS.map((total) => ({ classes: { "bh-mania-rolled": total === rolled } })) };
}
