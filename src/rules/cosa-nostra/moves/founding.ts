// Seats, keywords, the Birth, and the Rebirth that repeats it.
import { TABLE_SEAT } from "../../game.ts";
import { freshCards } from "../cards.ts";
import { beginTurn, continueFounding, end, seatLatecomers } from "../flow.ts";
import { addPassage, closeScene, emit, openScene } from "../scene.ts";
import { KEYWORD_COUNT, keywordCounts, leavesNoRoleEmpty, MAX_SEATS, newPlayer } from "../state.ts";
import { playerOf, seatDue, seatsOf, type Player } from "../state.ts";
import { ROLES } from "../turns.ts";
import { anyPlayer, oneForm, theTable, whoIsAwaited, withText, type Rules } from "./rule.ts";

export const SEATING: Rules<"join" | "leave" | "older" | "confirm"> = {
  join: {
    who: (_state, seat) => seat !== TABLE_SEAT,
    isAside: true,
    refusal(state, _move, seat) {
      const seats = [...seatsOf(state), ...state.joining];
      if (state.disbanded) return "notNow";
      return seats.includes(seat) ? "seated" : seats.length >= MAX_SEATS && "tableFull";
    },
    apply(play) {
      const { state, seat } = play;
      state.joining.push(seat);
      if (["seating", "naming", "allocating", "birth", "rebirth"].includes(state.stage))
        seatLatecomers(state);
      emit(play, { type: "joined", seat });
    },
  },
  leave: {
    phases: ["seating"],
    who: anyPlayer,
    refusal: ({ players }) => players.length === 1 && "lastSeat",
    apply: ({ state, seat }) => (state.players = state.players.filter((player) => player.seat !== seat)),
  },
  older: {
    phases: ["seating"],
    who: anyPlayer,
    refusal: (state, { seat }) => seatsOf(state).indexOf(seat) < 1 && "noSuchThing",
    apply({ state }, { seat }) {
      const place = seatsOf(state).indexOf(seat);
      state.players.splice(place - 1, 0, ...state.players.splice(place, 1));
    },
  },
  confirm: {
    phases: ["seating"],
    who: theTable,
    variants: oneForm,
    apply: ({ state }) => continueFounding(state),
  },
};

export const FOUNDING: Rules<"name" | "place" | "tell" | "begin" | "rebirth" | "end"> = {
  name: {
    phases: ["naming"],
    who: whoIsAwaited,
    variants: withText,
    apply({ state }, { text }) {
      state.keywords.push({ text, role: null, lost: false });
      continueFounding(state);
    },
  },
  place: {
    phases: ["allocating", "rebirth"],
    who: (state, seat) => seat === TABLE_SEAT || (state.stage === "allocating" && seat === seatDue(state)),
    variants: ({ keywords, stage }) =>
      keywords.flatMap(({ role: now }, keyword) =>
        now && stage === "allocating"
          ? []
          : ROLES.filter((role) => role !== now).map((role) => ({ keyword, role })),
      ),
    // One placement does not make the next stale, so they can be made faster than the table answers.
    at: ({ era }) => `placing ${era}`,
    refusal({ keywords, stage }, { keyword, role }) {
      const now = keywords[keyword]?.role;
      if (stage === "allocating" ? now : now === role) return "placed";
      return (
        !leavesNoRoleEmpty(keywords.map((each, place) => (place === keyword ? { ...each, role } : each))) &&
        "emptyRole"
      );
    },
    apply({ state }, { keyword, role }) {
      Object.assign(state.keywords[keyword] ?? {}, { role });
      if (state.stage === "allocating") continueFounding(state);
    },
  },
  tell: {
    phases: ["birth", "rebirth"],
    who: anyPlayer,
    variants: ({ stage, keywords }) =>
      stage === "birth" ? keywords.map((_each, keyword) => ({ keyword, text: "" })) : withText(),
    at: (state, seat) => `${state.era}.${playerOf(state, seat)?.told}`,
    isAside: true,
    refusal: ({ stage }, { keyword }) => stage === "birth" && keyword === undefined && "whichKeyword",
    apply(play, { keyword = -1, text }) {
      const { state, seat } = play;
      (playerOf(state, seat) as Player).told += 1;
      if (keyword >= 0 && !state.explained.includes(keyword)) state.explained.push(keyword);
      openScene(state, seat, state.keywords[keyword]?.text);
      addPassage(play, text);
      closeScene(play);
    },
  },
  begin: {
    phases: ["birth", "rebirth"],
    who: theTable,
    variants: oneForm,
    refusal: ({ explained }) => explained.length < KEYWORD_COUNT && "unexplained",
    apply(play) {
      const { state } = play;
      const { era, keywords } = state;
      if (era > 1 && state.settings.rebirthValues === "reset") state.values = keywordCounts(keywords);
      emit(play, { type: "eraBegan", era, keywords, values: state.values });
      beginTurn(play, "rise");
    },
  },
  rebirth: {
    phases: ["aftermath"],
    who: theTable,
    variants: oneForm,
    apply(play) {
      const { state } = play;
      seatLatecomers(state);
      for (const keyword of state.keywords) keyword.lost = false;
      Object.assign(state, freshCards(), { effects: [], tokens: [], passes: 0, fallen: [] });
      Object.assign(state, {
        stage: "rebirth",
        turn: "rise",
        era: state.era + 1,
        players: seatsOf(state).map(newPlayer),
      });
      emit(play, { type: "reborn" });
    },
  },
  end: { phases: ["aftermath"], who: theTable, variants: oneForm, apply: end },
};
