import { power, type PowerSystem } from "./entry.ts";

/** One for each trigger, from the King at a cost of 1 down to the 2 at 12. */
const BY_COST: [string, Partial<PowerSystem>?][] = [
  ["Record all I see"],
  ["See heat through walls"],
  ["Jolt with a handshake", { effect: "stun" }],
  ["Fire a wrist dart", { damage: 1, effect: "poison" }],
  ["Talk to any lock"],
  ["Slash with a hidden blade", { damage: 2 }],
  ["Filter out gas and venom"],
  ["Grip like a vice", { effect: "pin" }],
  ["Outrun a motorcycle"],
  ["Shoot a gun from a hand", { effect: "disarm" }],
  ["Move before anyone else"],
  ["Punch through a wall", { damage: 3 }],
];

export const IMPLANTS = BY_COST.map(([name, does], place) =>
  power(name, { kind: "implant", trigger: 13 - place, ...does }),
);
