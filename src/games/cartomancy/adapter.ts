import { heightOf, suitOf } from "../../rules/cartomancy/cards.ts";
import { game as rules, type Event, type Move, type State, type View } from "../../rules/cartomancy/index.ts";
import { DECK, withSheets } from "../../rules/cartomancy/state.ts";
import { TABLE_SEAT } from "../../rules/game.ts";
import type { GameAdapter } from "../../table/adapter.ts";
import { characterEdits, newCharacterId, readCharacters } from "./characters.ts";
import { isPosted, renderPost } from "./chat.ts";
import { cardImage, cardName, t } from "./wording.ts";

export const adapter: GameAdapter<State, Move, Event, View> = {
  id: "cartomancy",
  rules,
  stateFormat: 1,
  onePerWorld: true,
  seatsOf: (user) => [user.isGM ? TABLE_SEAT : user.id],
  load: (state) => withSheets(state, readCharacters()),
  // A new character's id becomes its Actor's, so it is not the player's to pick.
  prepare: (move) => (move.type === "join" ? { ...move, id: newCharacterId() } : move),
  edits: characterEdits,
  stackInfo: (stack) => ({
    name: t(`stack.${stack}`),
    type: stack === DECK ? "deck" : "pile",
    faceUp: stack !== DECK,
  }),
  cardInfo: (card) => ({
    home: DECK,
    name: cardName(card),
    suit: suitOf(card) ?? "joker",
    value: heightOf(card),
    image: cardImage(card),
    back: cardImage("back"),
  }),
  nameOf: ({ type }) => `BLACKHAND.cartomancy.move.${type}`,
  isPosted,
  renderPost,
};
