import { flagsOf } from "../../foundry/documents.ts";
import { answered } from "../../foundry/socket.ts";
import { tableOfStack } from "./stack-layout.ts";

let ownPasses = 0;

/** Foundry's hooks fire for our passes too, and carry none of our options. */
export async function asOwnPass(pass: () => Promise<unknown>): Promise<void> {
  ownPasses += 1;
  try {
    await answered(pass());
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

/** Foundry recalls a stack before deleting it and says so in chat, with no option to keep quiet. */
export async function deleteQuietly(stack: Cards.Stored): Promise<unknown> {
  const isNotice = ({ content }: ChatMessage.Implementation): boolean =>
    content.includes(stack.id) || content.includes(stack.name);
  const hook = Hooks.on(
    "preCreateChatMessage",
    (message) => Boolean(flagsOf(message).table) || !isNotice(message),
  );
  try {
    return await answered(stack.delete());
  } finally {
    Hooks.off("preCreateChatMessage", hook);
  }
}
