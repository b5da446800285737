import { DECKS, draw, purposeOf } from "../cards.ts";
import { addBets, addIncident, addLaw, emit, sceneOf, type Play } from "../scene.ts";
import { playerOf, type Player, type Struggle } from "../state.ts";
import { DECK_OF, standingOf, type Side } from "../struggle.ts";
import { anyPlayer, IN_SCENE, oneForm, whoIsAwaited, type Rules } from "./rule.ts";
import { reopen } from "./scenes.ts";

const SIDES: readonly Side[] = ["don", "traitor"];

export function settleStruggle(play: Play): void {
  const { state } = play;
  const { seats, cards } = state.struggle as Struggle;
  const { winner, punished, donTotal, traitorTotal } = standingOf(cards);
  state.struggle = null;
  sceneOf(state).narrator = seats[winner];
  const murders = SIDES.filter((side) => cards[side].length > 1);
  addIncident(play, {
    type: "struggled",
    seats,
    totals: { don: donTotal, traitor: traitorTotal },
    winner,
    murders,
    punished,
  });

  for (const side of SIDES.filter((each) => each !== punished)) {
    playerOf(state, seats[side])?.hand.push(
      ...cards[side].map((card) => ({ deck: DECK_OF[side], card, seen: true })),
    );
  }
  if (punished === "don") addBets(play, cards.don, seats.don, true);
  if (punished === "traitor") addLaw(play, cards.traitor, "punishment");
}

export const BETRAYAL: Rules<"betray" | "murder" | "stand"> = {
  betray: {
    // It has a refusal of its own in a struggle, for the second of two who betray at once.
    phases: [...IN_SCENE, "struggle"],
    who: anyPlayer,
    variants: (state, seat) => (state.struggle || sceneOf(state).narrator === seat ? [] : oneForm()),
    at: (state) => `scene ${state.sceneCount} ${sceneOf(state).narrator}`,
    refusal(state, _move, seat) {
      const { narrator } = sceneOf(state);
      const { betrayed, barred } = playerOf(state, seat) as Player;
      if (state.struggle) return "struggleFirst";
      if (narrator === seat) return "ownScene";
      if (betrayed) return "betrayedAlready";
      if (barred === narrator) return "sameVictim";
      return (
        DECKS.some((deck) => state.decks[deck].length + state.discards[deck].length < 2) && "decksTooThin"
      );
    },
    apply(play) {
      const { state, seat, chance } = play;
      const don = sceneOf(state).narrator;
      (playerOf(state, seat) as Player).betrayed = don;
      reopen(state);
      const purpose = purposeOf(state, seat, "struggle");
      const cards = {
        don: draw(state, chance, "bet", 1, purpose),
        traitor: draw(state, chance, "law", 1, purpose),
      };
      state.struggle = { seats: { don, traitor: seat }, cards };
      emit(play, { type: "betrayed", struggle: state.struggle });
    },
  },
  murder: {
    phases: ["struggle"],
    who: whoIsAwaited,
    variants: oneForm,
    apply(play) {
      const struggle = play.state.struggle as Struggle;
      const side = standingOf(struggle.cards).mayMurder as Side;
      const purpose = purposeOf(play.state, struggle.seats.traitor, "murder");
      struggle.cards[side].push(...draw(play.state, play.chance, DECK_OF[side], 1, purpose));
      emit(play, { type: "murdered", struggle, side });
      if (!standingOf(struggle.cards).mayMurder) settleStruggle(play);
    },
  },
  stand: { phases: ["struggle"], who: whoIsAwaited, variants: oneForm, apply: settleStruggle },
};
