import { tableOfStack } from "./stack-layout.ts";

let ownPasses = 0;

/** Foundry's hooks fire for our passes too, and carry none of our options. */
export async function asOwnPass(pass: () => Promise<unknown>): Promise<void> {
  ownPasses += 1;
  try {
    await pass();
  } finally {
    ownPasses -= 1;
  }
}

/** Cancels a pass or deal made by hand on a table's stacks. `object` says whether it knows that table. */
export function guardStacks(object: (table: string) => boolean): void {
  const allows = (stacks: object[]): boolean =>
    !stacks.map(tableOfStack).some((table) => typeof table === "string" && object(table));
  Hooks.on("passCards", (from, to) => ownPasses > 0 || allows([from, to]));
  Hooks.on("dealCards", (from, to) => allows([from, ...to]));
}
