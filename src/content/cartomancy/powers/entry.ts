import type { Colour, Suit } from "../../../rules/cartomancy/cards.ts";
import type { Power, PowerKind } from "../../../rules/cartomancy/powers/power.ts";

/** The `system` of a `power` Item. What is left out takes the data model's default. */
export interface PowerSystem extends Partial<Omit<Power, "id" | "name" | "kind" | "charges">> {
  kind: PowerKind;
  colour?: Colour;
  suit?: Suit;
  charges?: Partial<Power["charges"]>;
}

export interface PowerEntry {
  /** The kind and the name, as in "kata-tiger-leap". */
  id: string;
  name: string;
  system: PowerSystem;
}

export function power(name: string, system: PowerSystem): PowerEntry {
  const id = `${system.kind}-${name}`
    .toLowerCase()
    .replaceAll("'", "")
    .replaceAll(/[^a-z\d]+/g, "-");
  return { id, name, system };
}
