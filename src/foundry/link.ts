// This tab's link to the server. Foundry reconnects by itself, but never sends what was missed meanwhile.
import { catchUp } from "./catch-up.ts";
import { recountPresence } from "./presence.ts";
import { rejectUnanswered } from "./socket.ts";

/** `stale`: the link is back, but only a reload can bring this tab up to date. */
export type LinkState = "up" | "down" | "catchingUp" | "stale";

const listeners = new Set<(state: LinkState) => void>();
let state: LinkState = "up";
let drops = 0;

export function linkState(): LinkState {
  return state;
}

export function onLinkChange(listener: (state: LinkState) => void): void {
  listeners.add(listener);
}

function enter(next: LinkState): void {
  state = next;
  for (const listener of listeners) listener(next);
}

async function recover(isPlaying: () => boolean): Promise<void> {
  const drop = drops;
  enter("catchingUp");
  recountPresence();
  const isCurrent = await catchUp(isPlaying).catch((error: unknown) => {
    if (drop === drops) console.warn(error);
    return false;
  });
  if (drop === drops) enter(isCurrent ? "up" : "stale");
}

/** Call at `init`. `isPlaying` tells whether any table is running. */
export function watchLink(isPlaying: () => boolean): void {
  game.socket.on("disconnect", () => {
    drops += 1;
    enter("down");
    rejectUnanswered();
  });
  game.socket.on("connect", () => void (state === "down" && recover(isPlaying)));
}
