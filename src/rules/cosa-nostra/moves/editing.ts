// Words, which anyone at the table may write or mend.
import { SUITED_CARDS } from "../../playing-cards.ts";
import { addPassage, emit, promptOf, sceneOf } from "../scene.ts";
import { LIMITS, playerOf, type State } from "../state.ts";
import { anyPlayer, IN_SCENE, type Rules } from "./rule.ts";

function showPrompts(state: State): void {
  for (const law of state.scene?.law ?? []) Object.assign(law, promptOf(state, law.card));
}

function sparePrompts({ veils, scene }: State): string[] {
  return SUITED_CARDS.filter((card) => !veils[card] && !scene?.law.some(({ prompt }) => prompt === card));
}

const aside = { who: anyPlayer, isAside: true };

export const EDITING: Rules<"write" | "fixText" | "reword" | "rename" | "editPrompt" | "veil"> = {
  write: {
    ...aside,
    phases: [...IN_SCENE, "struggle", "choosing", "epilogue"],
    refusal: (state) => sceneOf(state).passages.length >= LIMITS.passages && "sceneFull",
    apply: (play, { text }) => addPassage(play, text),
  },
  fixText: {
    ...aside,
    refusal: ({ sceneCount, scene }, move) =>
      (move.scene > sceneCount || (move.scene === scene?.id && !scene.passages[move.passage])) &&
      "noSuchThing",
    apply(play, { scene, passage, text }) {
      const open = play.state.scene;
      if (open?.id === scene) Object.assign(open.passages[passage] ?? {}, { text });
      else emit(play, { type: "textFixed", scene, passage, text });
    },
  },
  reword: {
    ...aside,
    refusal: ({ keywords }, { keyword }) => !keywords[keyword] && "noSuchThing",
    apply: ({ state }, { keyword, text }) => Object.assign(state.keywords[keyword] ?? {}, { text }),
  },
  rename: { ...aside, apply: ({ state }, { field, text }) => (state.family[field] = text) },
  editPrompt: {
    ...aside,
    apply({ state }, { card, text }) {
      state.prompts = Object.fromEntries(
        Object.entries({ ...state.prompts, [card]: text }).filter(([, own]) => own),
      );
      showPrompts(state);
    },
  },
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
