import { draw, purposeOf } from "../cards.ts";
import { isLastOffer, moveOn, nextEpilogue, nextOffer } from "../flow.ts";
import { addBets, addIncident, addLaw, addPassage, drawLaw, emit, failureCard, ignoreLaw } from "../scene.ts";
import { openScene, sceneOf, setValues } from "../scene.ts";
import { playerOf, standingLaw, type Keyword, type LawCard, type Player, type State } from "../state.ts";
import { plan, readDice } from "../tests.ts";
import { ROLES, TURN_RULES, type Role } from "../turns.ts";
import { anyPlayer, IN_SCENE, oneForm, theTable, whoIsAwaited, withText, type Rules } from "./rule.ts";

export function standingCard({ scene }: State, card: string): LawCard | undefined {
  return scene ? standingLaw(scene).find((law) => law.card === card) : undefined;
}

/** A Betrayal or a held card reopens a scene whose close was only announced. */
export function reopen(state: State): void {
  if (state.stage === "closing") state.stage = "telling";
}

export const NARRATING: Rules<"narrate" | "pass" | "roll" | "close" | "moveOn" | "epilogue"> = {
  narrate: {
    phases: ["offer"],
    who: whoIsAwaited,
    variants: oneForm,
    apply(play) {
      const { state, seat } = play;
      openScene(state, seat);
      emit(play, { type: "opened", narrator: seat, turn: state.turn });
      drawLaw(play, TURN_RULES[state.turn].openingLaw + state.passes, "opening");
      Object.assign(state, { stage: "framing", passes: 0, turnHadScene: true });
      if (state.settings.apogeeIgnore === "perScene") state.apogeeIgnoreUsed = false;
    },
  },
  pass: {
    phases: ["offer", "epilogue"],
    who: whoIsAwaited,
    variants: oneForm,
    refusal(state) {
      if (state.disbanded) return false;
      if (!TURN_RULES[state.turn].mayPass) return "mustNarrate";
      return state.turn === "decadence" && isLastOffer(state) && !state.turnHadScene && "lastToPass";
    },
    apply(play) {
      const { state, seat } = play;
      if (state.turn === "decadence" && !state.disbanded) state.passes += 1;
      emit(play, { type: "passed", seat, passes: state.passes });
      if (state.disbanded) nextEpilogue(play, false);
      else nextOffer(play);
    },
  },
  roll: {
    phases: ["framing"],
    who: whoIsAwaited,
    variants: () => ROLES.flatMap((role) => [false, true].map((bet) => ({ role, bet, text: "" }))),
    refusal({ values, effects, turn }, { role, bet }) {
      if (!plan(values, effects).legalRoles.includes(role)) return "roleBarred";
      return !bet && TURN_RULES[turn].mustBet && "mustBet";
    },
    apply(play, { role, bet, text }) {
      const { state, seat, chance } = play;
      const { pools, autoFail, effectsAfter } = plan(state.values, state.effects);
      const dice = pools[role] > 0 ? chance.roll(pools[role], purposeOf(state, seat, "test")) : [];
      const test = { role, bet, how: text, dice, autoFail, overruled: false, ...readDice(state.turn, dice) };
      sceneOf(state).test = test;
      Object.assign(state, { stage: "telling", effects: effectsAfter });
      emit(play, { type: "rolled", narrator: seat, test });
      if (!test.success) drawLaw(play, 1, "failure");
      if (bet) addBets(play, draw(state, chance, "bet", 1, purposeOf(state, seat, "bet")), seat);
    },
  },
  close: {
    phases: ["telling"],
    who: whoIsAwaited,
    variants: withText,
    apply(play, { text }) {
      addPassage(play, text);
      play.state.stage = "closing";
    },
  },
  moveOn: { phases: ["closing"], who: whoIsAwaited, variants: oneForm, apply: moveOn },
  epilogue: {
    phases: ["epilogue"],
    who: whoIsAwaited,
    variants: withText,
    apply(play, { text }) {
      addPassage(play, text);
      nextEpilogue(play, true);
    },
  },
};

export const CARD_PLAY: Rules<"spendQueen" | "ignoreLaw" | "playCard" | "loseKeyword" | "chooseRole"> = {
  spendQueen: {
    phases: ["telling"],
    who: whoIsAwaited,
    variants: (state) => (failureCard(state) ? [...new Set(state.tokens)].map((token) => ({ token })) : []),
    refusal(state, { token }) {
      if (!failureCard(state)) return "noQueenCard";
      return (
        !(state.tokens.includes(token) && [sceneOf(state).test?.role, "all"].includes(token)) && "wrongToken"
      );
    },
    apply(play, { token }) {
      const { tokens } = play.state;
      tokens.splice(tokens.indexOf(token), 1);
      ignoreLaw(play, failureCard(play.state), "queen");
    },
  },
  ignoreLaw: {
    phases: ["telling"],
    who: theTable,
    variants: (state) =>
      state.turn === "apogee" ? standingLaw(sceneOf(state)).map(({ card }) => ({ card })) : [],
    refusal(state, { card }) {
      const law = standingCard(state, card);
      if (state.turn !== "apogee" || !law) return law ? "notNow" : "noSuchThing";
      return state.apogeeIgnoreUsed ? "ignoreUsed" : law.source === "punishment" && "punishmentStands";
    },
    apply(play, { card }) {
      play.state.apogeeIgnoreUsed = true;
      ignoreLaw(play, standingCard(play.state, card), "apogee");
    },
  },
  playCard: {
    phases: [...IN_SCENE, "epilogue"],
    who: anyPlayer,
    variants: (state, seat) => playerOf(state, seat)?.hand.map(({ deck, card }) => ({ deck, card })) ?? [],
    at: (state) => `scene ${state.sceneCount}`,
    refusal(state, { deck, card }, seat) {
      if (!playerOf(state, seat)?.hand.some((held) => held.deck === deck && held.card === card))
        return "notHeld";
      return state.disbanded && deck === "bet" && "lawOnly";
    },
    apply(play, { deck, card }) {
      const { state, seat } = play;
      const player = playerOf(state, seat) as Player;
      player.hand = player.hand.filter((held) => held.deck !== deck || held.card !== card);
      reopen(state);
      emit(play, { type: "played", seat, deck, card });
      if (deck === "law") addLaw(play, [card], "played");
      else addBets(play, [card], seat);
    },
  },
  loseKeyword: {
    phases: IN_SCENE,
    who: theTable,
    variants: ({ keywords }) => keywords.flatMap(({ lost }, keyword) => (lost ? [] : { keyword })),
    refusal: ({ keywords }, { keyword }) => keywords[keyword]?.lost !== false && "noSuchThing",
    apply(play, { keyword: place }) {
      const { state } = play;
      const keyword = state.keywords[place] as Keyword & { role: Role };
      const { role, text } = keyword;
      keyword.lost = true;
      setValues(state, { ...state.values, [role]: Math.max(0, state.values[role] - 1) });
      addIncident(play, { type: "keywordLost", keyword: text, role, value: state.values[role] });
    },
  },
  chooseRole: {
    phases: ["choosing"],
    who: theTable,
    variants: () => ROLES.map((role) => ({ role })),
    apply(play, { role }) {
      const outcomes = sceneOf(play.state).bets.flatMap(({ outcome }) => (outcome?.amount ? outcome : []));
      for (const list of [play.state.effects, outcomes]) {
        Object.assign(list.find(({ target }) => target === "choice") ?? {}, { target: role });
      }
      emit(play, { type: "roleChosen", role });
    },
  },
};
