import type { MoveType, ValidMove } from "../../../rules/cartomancy/moves/schema.ts";
import type { HandView, Option, OracleView, View } from "../../../rules/cartomancy/view.ts";
import { asStepper, choiceButton, moveButton, pressedIf } from "../../../ui/controls.ts";
import type { Button, Look, Panel, Row, Sending } from "../../../ui/controls.ts";
import { t } from "../wording.ts";

/** What one side of the table is drawn from: a seat's view, and what this user has picked or typed. */
export interface Desk {
  view: View;
  seat: string;
  choice(name: string): string | undefined;
  draft(name: string): string;
}

export type OptionOf<Type extends MoveType> = Option & { move: ValidMove<Type> };

/** The seat's buttons of one type, for one character or oracle if that is given. */
export function optionsOf<Type extends MoveType>(
  view: View,
  type: Type,
  about?: string | number,
): OptionOf<Type>[] {
  return view.options.filter((option): option is OptionOf<Type> => {
    const { character, oracle } = option.move as { character?: string; oracle?: number };
    return option.move.type === type && (about === undefined || about === character || about === oracle);
  });
}

/** A row of buttons of which one is chosen: the usual one, unless the user has picked another. */
export function pickOne<Value extends string>(
  desk: Desk,
  name: string,
  values: readonly [Value, ...Value[]],
  describe: (value: Value) => Look & { label: string },
  usual: Value = values[0],
): { value: Value; buttons: Button[] } {
  const value = values.find((each) => each === desk.choice(name)) ?? usual;
  const buttons = values.map((each) => {
    const { label, ...look } = describe(each);
    return choiceButton(name, each, label, { ...look, pressed: each === value });
  });
  return { value, buttons };
}

/** A button that switches something on and off. */
export function toggle(
  desk: Desk,
  name: string,
  label: string,
  { initially = false, ...look }: Look & { initially?: boolean } = {},
): { on: boolean; button: Button } {
  const on = (desk.choice(name) ?? String(initially)) === "true";
  const button = choiceButton(name, String(!on), label, { ...look, pressed: on });
  return { on, button: { ...button, name: button.name.replace(/-(true|false)$/, "") } };
}

/** A typed whole number within bounds. Nothing typed is 0, and anything else is `null`. */
export function typedNumber(desk: Desk, name: string, max: number): number | null {
  const typed = desk.draft(name).trim();
  return /^\d*$/.test(typed) && Number(typed) <= max ? Number(typed) : null;
}

/** The seat's buttons of one type, each worded by `describe`. Those it gives no label are left out. */
export function buttonsOf<Type extends MoveType>(
  { view, seat }: Desk,
  type: Type,
  about: string | number | undefined,
  describe: (
    move: ValidMove<Type>,
    option: Option,
  ) => (Look & Sending & { label: string; pressed?: boolean }) | false,
): Button[] {
  return optionsOf(view, type, about).flatMap((option) => {
    const described = describe(option.move, option);
    if (!described) return [];
    const { label, pressed, ...look } = described;
    const button = moveButton(option, label, { seat, ...look });
    return [pressed === undefined ? button : pressedIf(button, pressed)];
  });
}

/** A number that this user steps up and down before sending it. */
export function stepper(
  desk: Desk,
  name: string,
  label: string,
  { start, min, max }: { start: number; min: number; max: number },
): { value: number; row: Row } {
  const within = (value: number): number => Math.min(max, Math.max(min, value));
  // The step away from `start` is what is kept, so it still counts when `start` moves.
  const value = within(start + Number(desk.choice(name) ?? 0));
  const buttons = [-1, 1].map((step) => {
    const description = t(step > 0 ? "gm.more" : "gm.fewer", { label });
    const button = choiceButton(name, String(within(value + step) - start), step > 0 ? "+" : "−", {
      description,
    });
    return { ...asStepper(button), name: button.name.replace(/-+\d+$/, step > 0 ? "-more" : "-fewer") };
  });
  return { value, row: { label: t("gm.numberNow", { field: label, value }), buttons } };
}

export function handOf(
  { oracles }: View,
  character: string,
): { oracle: OracleView; hand: HandView } | undefined {
  return oracles
    .flatMap((oracle) => oracle.hands.map((hand) => ({ oracle, hand })))
    .find(({ hand }) => hand.character === character);
}

export function countdownFor(
  { settings }: View,
  key: string,
  seconds = settings.callSeconds,
): Panel["countdown"] {
  return settings.callSeconds > 0 && { key, seconds };
}
