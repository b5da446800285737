// What can happen inside a scene. Each function changes the copy of the state that a move is working on.
import type { Chance } from "../game.ts";
import { copyJson } from "../input.ts";
import type { Card } from "../playing-cards.ts";
import { effectOf, readBet, valuesAfter, waits } from "./bets.ts";
import { draw, purposeOf } from "./cards.ts";
import type { Event } from "./events.ts";
import { chapterOf, playerOf, standingLaw } from "./state.ts";
import type { BetCard, Incident, LawCard, Scene, State } from "./state.ts";
import { ROLES, TURN_RULES, type Values } from "./turns.ts";

/** One move in the making. */
export interface Play {
  state: State;
  seat: string;
  /** Whose words the move brings: the seat's, or those of a player who stands in for it. */
  writer: string;
  chance: Chance;
  events: Event[];
}

/** For moves whose phases all have a scene. */
export function sceneOf({ scene }: State): Scene {
  return scene as Scene;
}

export function emit({ events }: Play, event: Event): void {
  events.push(copyJson(event));
}

export function openScene(state: State, narrator: string, keyword: string | null = null): void {
  state.sceneCount += 1;
  const heading = { id: state.sceneCount, era: state.era, chapter: chapterOf(state), narrator, keyword };
  state.scene = { ...heading, passages: [], law: [], bets: [], test: null, incidents: [] };
}

export function addPassage({ state, writer }: Play, text: string): void {
  if (text) sceneOf(state).passages.push({ author: writer, text });
}

/** The scene with a keyword in its new wording. */
export function reworded(scene: Scene, from: string, to: string): Scene {
  const incidents = scene.incidents.map((each) =>
    each.type === "keywordLost" && each.keyword === from ? { ...each, keyword: to } : each,
  );
  return { ...scene, keyword: scene.keyword === from ? to : scene.keyword, incidents };
}

export function addIncident(play: Play, incident: Incident): void {
  play.state.scene?.incidents.push(incident);
  emit(play, incident);
}

export function setValues(state: State, values: Values): void {
  const fell = ROLES.filter((role) => state.values[role] > 0 && values[role] === 0);
  if (TURN_RULES[state.turn].isDecline) state.fallen = [...new Set([...state.fallen, ...fell])];
  state.values = values;
}

export function promptOf({ veils, prompts }: State, card: Card): Pick<LawCard, "prompt" | "text"> {
  const prompt = veils[card] ?? card;
  return { prompt, text: prompts[prompt] ?? null };
}

export function addLaw(play: Play, cards: Card[], source: LawCard["source"]): void {
  for (const card of cards) {
    sceneOf(play.state).law.push({ card, source, ...promptOf(play.state, card), ignoredBy: null });
    emit(play, { type: "lawArrived", card, source });
  }
}

export function drawLaw(play: Play, count: number, source: LawCard["source"]): void {
  const { state, chance } = play;
  addLaw(play, draw(state, chance, "law", count, purposeOf(state, sceneOf(state).narrator, source)), source);
}

export function ignoreLaw(play: Play, law: LawCard | undefined, by: NonNullable<LawCard["ignoredBy"]>): void {
  if (!law) return;
  law.ignoredBy = by;
  play.state.discards.law.push(law.card);
  emit(play, { type: "lawIgnored", card: law.card, by });
}

export function failureCard({ scene }: State): LawCard | undefined {
  return scene ? standingLaw(scene).find(({ source }) => source === "failure") : undefined;
}

/** Whether an Ace or 2 would turn bad if the scene closed now. */
export function lawStands({ scene, settings }: State): boolean {
  const counts = ({ source }: LawCard): boolean => source !== "opening" || settings.openingCards === "count";
  return scene !== null && standingLaw(scene).some(counts);
}

function resolve(play: Play, bet: BetCard): void {
  const { state, chance } = play;
  const role = sceneOf(state).test?.role;
  const outcome = readBet({ ...bet, turn: state.turn, role, lawStands: lawStands(state) });
  const { kind, target, amount } = outcome;
  bet.outcome = outcome;
  bet.floored =
    kind === "loss" &&
    ROLES.some((each) => [each, "all"].includes(String(target)) && state.values[each] < amount);
  setValues(state, valuesAfter(state.values, outcome));

  const effect = effectOf(outcome);
  if (effect) state.effects.push(effect);
  if (kind === "ignore" && amount > 0) state.tokens.push(target as State["tokens"][number]);
  if (kind === "drawLaw" && amount > 0) {
    const cards = draw(state, chance, "law", amount, purposeOf(state, bet.seat, "hand"));
    playerOf(state, bet.seat)?.hand.push(
      ...cards.map((card) => ({ deck: "law" as const, card, seen: false })),
    );
    emit(play, { type: "drew", cards, only: [bet.seat] });
  }
}

export function addBets(play: Play, cards: Card[], seat: string, punished = false): void {
  for (const card of cards) {
    const bet: BetCard = { card, seat, punished, outcome: null, floored: false };
    sceneOf(play.state).bets.push(bet);
    if (!waits(card)) resolve(play, bet);
    emit(play, { type: "bet", bet });
  }
}

export function closeScene(play: Play): void {
  const { state } = play;
  const scene = sceneOf(state);
  for (const bet of scene.bets) if (!bet.outcome) resolve(play, bet);
  state.discards.bet.push(...scene.bets.map(({ card }) => card));
  state.discards.law.push(...standingLaw(scene).map(({ card }) => card));
  state.scene = null;
  emit(play, { type: "told", scene, values: state.values });
}
