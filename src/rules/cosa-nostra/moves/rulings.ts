// What the group decides outside the rules.
import { TABLE_SEAT } from "../../game.ts";
import { awaited, moveOn, nextEpilogue, nextOffer } from "../flow.ts";
import {
  addIncident,
  drawLaw,
  emit,
  failureCard,
  ignoreLaw,
  sceneOf,
  setValues,
  type Play,
} from "../scene.ts";
import { phaseOf, playerOf, seatsOf, type Phase, type Ruling, type State } from "../state.ts";
import { settleStruggle } from "./betrayal.ts";
import { theTable, type Rules } from "./rule.ts";
import { standingCard } from "./scenes.ts";

function handOn({ state }: Play): void {
  const scene = sceneOf(state);
  const seats = seatsOf(state);
  scene.narrator = seats[(seats.indexOf(scene.narrator) + 1) % seats.length] ?? scene.narrator;
}

/** How play goes on without the awaited seat. A skipped scene carries no Law card. */
const SKIPS: Partial<Record<Phase, (play: Play) => void>> = {
  naming: ({ state }) => (state.due += 1),
  allocating: ({ state }) => (state.due += 1),
  offer: nextOffer,
  framing: handOn,
  telling: handOn,
  closing: moveOn,
  struggle: settleStruggle,
  epilogue: (play) => nextEpilogue(play, false),
};

export function skippable(state: State): string | null {
  const [seat = TABLE_SEAT] = awaited(state);
  return SKIPS[phaseOf(state)] && seat !== TABLE_SEAT ? seat : null;
}

function hasSubject(state: State, ruling: Ruling): boolean {
  if (ruling.field === "tests") return ruling.effect < state.effects.length;
  if (ruling.field === "success") return state.scene?.test?.success === !ruling.value;
  if (ruling.field === "law") return Boolean(standingCard(state, ruling.card));
  return (
    ruling.field !== "narrator" ||
    Boolean(state.scene && !state.disbanded && !state.struggle && playerOf(state, ruling.seat))
  );
}

function carryOut(play: Play, ruling: Ruling): void {
  const { state } = play;
  switch (ruling.field) {
    case "value":
      return setValues(state, { ...state.values, [ruling.role]: ruling.value });
    case "tokens":
      state.tokens = [
        ...state.tokens.filter((token) => token !== ruling.role),
        ...Array<typeof ruling.role>(ruling.value).fill(ruling.role),
      ];
      return;
    case "tests":
      Object.assign(state.effects[ruling.effect] ?? {}, { tests: ruling.value });
      state.effects = state.effects.filter(({ tests }) => tests > 0);
      return;
    case "passes":
      state.passes = ruling.value;
      return;
    case "success":
      Object.assign(sceneOf(state).test ?? {}, { success: ruling.value, overruled: true });
      return ruling.value ? ignoreLaw(play, failureCard(state), "ruling") : drawLaw(play, 1, "failure");
    case "law":
      return ignoreLaw(play, standingCard(state, ruling.card), "ruling");
    case "narrator":
      sceneOf(state).narrator = ruling.seat;
  }
}

export const RULINGS: Rules<"skip" | "overrule"> = {
  skip: {
    who: theTable,
    refusal: (state) => !skippable(state) && "nobodyToSkip",
    apply(play) {
      emit(play, { type: "skipped", seat: skippable(play.state) ?? "" });
      SKIPS[phaseOf(play.state)]?.(play);
    },
  },
  overrule: {
    who: theTable,
    refusal(state, { ruling }) {
      // Until the Birth, the values follow the keywords.
      if (["seating", "naming", "allocating"].includes(state.stage)) return "notNow";
      return !hasSubject(state, ruling) && "noSuchThing";
    },
    apply(play, { ruling }) {
      addIncident(play, { type: "overruled", ruling });
      carryOut(play, ruling);
    },
  },
};
