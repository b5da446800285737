// Words, which anyone at the table may write or mend.
import { SUITED_CARDS } from "../../playing-cards.ts";
import { addPassage, emit, promptOf, reworded, type Play } from "../scene.ts";
import { LIMITS, playerOf, type State } from "../state.ts";
import { anyPlayer, IN_SCENE, type Rules } from "./rule.ts";
import type { FieldsOf } from "./schema.ts";

function showPrompts(state: State): void {
  for (const law of state.scene?.law ?? []) Object.assign(law, promptOf(state, law.card));
}

function sparePrompts({ veils, scene }: State): string[] {
  return SUITED_CARDS.filter((card) => !veils[card] && !scene?.law.some(({ prompt }) => prompt === card));
}

const aside = { who: anyPlayer, isAside: true };

export function mendingAt({ mendings = 0 }: State): string {
  return `mended ${mendings}`;
}

/** A move that replaces words. */
function mending<Fields>(
  apply: (play: Play, move: Fields) => void,
): typeof aside & { outlastsGame: true; at: typeof mendingAt; apply: typeof apply } {
  return {
    ...aside,
    outlastsGame: true,
    at: mendingAt,
    apply(play, move) {
      play.state.mendings = (play.state.mendings ?? 0) + 1;
      apply(play, move);
    },
  };
}

export const EDITING: Rules<"write" | "fixText" | "fixHow" | "reword" | "rename" | "editPrompt" | "veil"> = {
  write: {
    ...aside,
    phases: [...IN_SCENE, "struggle", "choosing", "epilogue", "aftermath", "over"],
    refusal: ({ scene }) => (scene?.passages.length ?? 0) >= LIMITS.passages && "sceneFull",
    apply(play, { text }) {
      // Words that were still being typed when the last scene closed belong to it.
      if (play.state.scene) addPassage(play, text);
      else emit(play, { type: "textAdded", author: play.writer, text });
    },
  },
  fixText: {
    ...mending<FieldsOf<"fixText">>((play, { scene, passage, text }) => {
      const open = play.state.scene;
      if (open?.id === scene) Object.assign(open.passages[passage] ?? {}, { text });
      else emit(play, { type: "textFixed", scene, passage, text });
    }),
    refusal: ({ sceneCount, scene }, move) =>
      (move.scene > sceneCount || (move.scene === scene?.id && !scene.passages[move.passage])) &&
      "noSuchThing",
  },
  fixHow: {
    ...mending<FieldsOf<"fixHow">>((play, { scene, text }) => {
      const open = play.state.scene;
      if (open?.id === scene) Object.assign(open.test ?? {}, { how: text });
      else emit(play, { type: "howFixed", scene, text });
    }),
    refusal: ({ sceneCount, scene }, move) =>
      (move.scene > sceneCount || (move.scene === scene?.id && !scene.test)) && "noSuchThing",
  },
  reword: {
    ...mending<FieldsOf<"reword">>((play, { keyword, text: to }) => {
      const { state } = play;
      const from = state.keywords[keyword]?.text ?? "";
      Object.assign(state.keywords[keyword] ?? {}, { text: to });
      state.scene &&= reworded(state.scene, from, to);
      emit(play, { type: "reworded", from, to });
    }),
    refusal: ({ keywords }, { keyword }) => !keywords[keyword] && "noSuchThing",
  },
  rename: mending<FieldsOf<"rename">>(({ state }, { field, text }) => (state.family[field] = text)),
  editPrompt: mending<FieldsOf<"editPrompt">>(({ state }, { card, text }) => {
    state.prompts = Object.fromEntries(
      Object.entries({ ...state.prompts, [card]: text }).filter(([, own]) => own),
    );
    showPrompts(state);
  }),
  veil: {
    ...aside,
    refusal(state, { card }, seat) {
      const inSight = [
        ...(state.scene?.law ?? []),
        ...(playerOf(state, seat)?.hand.filter(({ deck }) => deck === "law") ?? []),
      ];
      if (!inSight.some((each) => each.card === card)) return "noSuchThing";
      return sparePrompts(state).length < 2 && "noPromptLeft";
    },
    apply(play, { card }) {
      const { state, chance } = play;
      const veiled = promptOf(state, card).prompt;
      const spare = sparePrompts(state).filter((each) => each !== veiled);
      const replacement = spare[chance.pick(spare.length, `veil ${veiled}`)] ?? card;
      const wasShown = state.scene?.law.some(({ prompt }) => prompt === veiled);
      // The veiled prompt never comes back, on its own card or on one that had borrowed it.
      for (const each of SUITED_CARDS)
        if (promptOf(state, each).prompt === veiled) state.veils[each] = replacement;
      showPrompts(state);
      emit(play, { type: "veiled", ...(wasShown && { prompt: veiled }) });
    },
  },
};
