import type { MoveType, ValidMove } from "../../../rules/cartomancy/moves/schema.ts";
import type { Option, View } from "../../../rules/cartomancy/view.ts";
import { choiceButton, type Button, type Look } from "../../../ui/buttons.ts";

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

/** A row of buttons of which one is chosen: the first, unless the user has picked another. */
export function pickOne<Value extends string>(
  desk: Desk,
  name: string,
  values: readonly [Value, ...Value[]],
  describe: (value: Value) => Look & { label: string },
): { value: Value; buttons: Button[] } {
  const value = values.find((each) => each === desk.choice(name)) ?? values[0];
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
