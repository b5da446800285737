import { say } from "../foundry/text.ts";
import type { Action } from "../table/referee/protocol.ts";

/** What the shared button partial draws. */
export interface Button {
  /** Unique in its window. Foundry gives focus back to an element by its name. */
  name: string;
  label: string;
  action: string;
  icon?: string;
  primary?: boolean;
  /** Spoken in place of the label, where the label needs its surroundings. */
  description?: string;
  /** Set for a button that is one of several choices. */
  pressed?: "true" | "false";
  /** Why the button is disabled, in words. */
  reason?: string;
  data: Record<string, string>;
}

export interface Line {
  text: string;
  icon?: string;
}

/** A text field whose words stay in this browser, under the name `draft`, until a move sends them. */
export interface Field {
  draft: string;
  label: string;
  placeholder?: string;
  maxLength?: number;
  numeric?: boolean;
  rows?: number;
}

/** A boxed question with its answers. */
export interface Panel {
  heading?: string;
  lines?: Line[];
  countdown?: { key: string; seconds: number } | false;
  field?: Field;
  buttons: Button[];
  stacked?: boolean;
}

/** One line of a list of tools. */
export interface Row {
  heading?: string;
  label?: string;
  hint?: string;
  field?: Field;
  buttons?: Button[];
}

export function pressedIf(button: Button, pressed: boolean): Button {
  return { ...button, pressed: pressed ? "true" : "false" };
}

/** Each press counts, from wherever the one before left the number. Its name must not change with that number. */
export function asStepper(button: Button): Button {
  return { ...button, action: "step", data: { ...button.data, steps: button.action } };
}

export type Look = Pick<Button, "icon" | "primary" | "description">;

export interface Sending {
  seat?: string;
  /** The draft that fills the move's `text`. */
  textFrom?: string;
  /** A draft that the move was made from, and that is emptied once it is played. */
  spends?: string;
}

/** Fit for a selector. Letters of any script stay, or names in them would all come out alike. */
function safeName(parts: unknown[]): string {
  return parts.join("-").replaceAll(/(?![\w-])\p{ASCII}/gu, "_");
}

/** The move travels in the button, so a click answers the choice that was on screen. */
export function moveButton(
  { move, reason }: { move: object; reason?: string | null },
  label: string,
  { seat, textFrom, spends, ...look }: Look & Sending = {},
): Button {
  const identity = Object.entries(move).flatMap(([field, value]) =>
    field === "at" ? [] : JSON.stringify(value),
  );
  return {
    ...look,
    name: safeName(identity),
    label,
    action: "play",
    reason: reason ? say(reason) : undefined,
    data: {
      move: JSON.stringify(move),
      ...(seat && { seat }),
      ...(textFrom && { "text-from": textFrom }),
      ...(spends && { spends }),
    },
  };
}

/** Asks the table for something that is no move of the game's. */
export function requestButton(request: Action, label: string, look: Look = {}): Button {
  const name = safeName(Object.values(request).filter((value) => typeof value === "string"));
  return { ...look, name, label, action: "request", data: { request: JSON.stringify(request) } };
}

/** Changes only what this window shows. */
export function choiceButton(
  choice: string,
  value: string,
  label: string,
  look: Look & { pressed?: boolean } = {},
): Button {
  const pressed = look.pressed === undefined ? undefined : look.pressed ? "true" : "false";
  return {
    ...look,
    name: safeName([choice, value]),
    label,
    action: "choose",
    pressed,
    data: { choice, value },
  };
}

export function actionButton(
  action: string,
  label: string,
  data: Button["data"] = {},
  look: Look = {},
): Button {
  return { ...look, name: safeName([action, ...Object.values(data)]), label, action, data };
}
