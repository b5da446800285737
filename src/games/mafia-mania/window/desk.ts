import { say, sayList } from "../../../foundry/text.ts";
import { actionButton, choiceButton, type Button } from "../../../ui/controls.ts";
import { faceOf } from "../card-face.ts";
import { dicePictures, narrate } from "../narrate.ts";
import { t } from "../wording.ts";
import { copiesOwned, type Board } from "./board.ts";
import { PROMPTS, type Prompt } from "./prompts.ts";

function rematch(board: Board): Prompt {
  const button = actionButton("rematch", t("button.rematch"), {}, { primary: true });
  return {
    heading: t("prompt.over"),
    buttons: [{ ...button, reason: board.isGm ? undefined : say("BLACKHAND.table.gmStarts") }],
  };
}

function promptOf(board: Board): Prompt {
  const { phase, awaited, cards } = board.view;
  if (phase === "over") return rematch(board);
  if (board.isMyMove) return PROMPTS[phase](board);
  const card = cards.find(({ id }) => id === board.picked("card"));
  const isPaused = board.isBot(awaited) && board.table.slot?.company.pace === "paused";
  return {
    heading: t(`waiting.${phase}`, { name: board.seatName(awaited) }),
    hint: card && faceOf(card, board.cardName).spoken,
    warning: isPaused ? t("waiting.paused") : undefined,
    buttons: [],
  };
}

/** The holdings of the player whose name was pressed, in words. */
function inventoryOf(board: Board): string | undefined {
  const player = board.view.players.find(({ seat }) => seat === board.picked("player"));
  if (!player) return undefined;
  const owned = board.view.cards.flatMap(({ id, name }) => {
    const count = copiesOwned(player, id);
    if (count === 0) return [];
    return count > 1 ? t("copies", { name, count }) : name;
  });
  const words = { name: board.seatName(player.seat), cards: sayList(owned) };
  return t(owned.length > 0 ? "player.owns" : "player.ownsNothing", words);
}

function overruleToggle(board: Board): Button | false {
  const pressed = board.isOverruling;
  const toggle = choiceButton("gm", pressed ? "" : "overruling", t("overrule.open"), { pressed });
  return board.isGm && !board.view.winner && { ...toggle, name: "overruling" };
}

export function describeDesk(board: Board): object {
  const { view } = board;
  const rolls = view.log.filter((event) => "dice" in event).length;
  const events = [...view.previousLog, ...(view.log.length > 1 ? view.log : [])];
  return {
    prompt: promptOf(board),
    isMyMove: board.isMyMove,
    dice: rolls > 0 && dicePictures(view.dice),
    throwKey: `${view.turn} ${rolls}`,
    overrule: overruleToggle(board),
    inventory: inventoryOf(board),
    lines: narrate(events, view.cards, board.seatName).map((line) => ({ ...line, dice: undefined })),
  };
}
