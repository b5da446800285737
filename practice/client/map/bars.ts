import { getProperty } from "../../common/objects.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";

export type BarName = "bar1" | "bar2";

export interface Bar {
  actor: Actor;
  attribute: string;
  /** Where the value is written. */
  path: string;
  value: number;
  /** A plain number has none. It gets an input in the HUD, but no bar on the token. */
  max: number | undefined;
  /** A derived value cannot be written. */
  editable: boolean;
}

export function barOf(token: TokenDocument, name: BarName): Bar | undefined {
  const { actor } = token;
  const { attribute } = token[name];
  if (!actor || !attribute) return undefined;
  const found = getProperty(actor.system, attribute);
  const isPair = typeof found === "object" && found !== null && "value" in found && "max" in found;
  if (!isPair && typeof found !== "number") return undefined;
  const path = `system.${attribute}${isPair ? ".value" : ""}`;
  return {
    actor,
    attribute,
    path,
    value: Number(isPair ? found.value : found),
    max: isPair ? Number(found.max) : undefined,
    editable: getProperty(actor._source, path) !== undefined,
  };
}

/** "+2" and "-2" are changes, while "2" and "=-2" are values. The write goes straight to the actor. */
export async function editBar(
  { actor, attribute, path, value: current, max }: Bar,
  typed: string,
): Promise<void> {
  const [, sign, digits] = /^(=?[+-]?)(\d+(?:\.\d+)?)$/.exec(typed.trim()) ?? [];
  if (sign === undefined) return;
  const isDelta = sign === "+" || sign === "-";
  const value = Number(digits) * (sign.endsWith("-") ? -1 : 1);
  const wanted = isDelta ? current + value : value;
  if (wanted === current) return;
  const updates = { [path]: max === undefined ? wanted : Math.min(max, Math.max(0, wanted)) };
  const edit = { attribute, value, isDelta, isBar: max !== undefined };
  if (Hooks.call("modifyTokenAttribute", edit, updates, actor)) await actor.update(updates);
}
