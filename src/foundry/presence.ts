import { broadcast, onBroadcast } from "./socket.ts";

// Foundry shows a stream page's user as online, so only a game page's answer proves that a player is there.

let heard: ((user: string) => void) | null = null;

/** Call at `init`. */
export function answerRollCalls(): void {
  onBroadcast((message, sender) => {
    const { kind } = (message ?? {}) as { kind?: unknown };
    if (kind === "present") heard?.(sender.id);
    else if (kind === "rollCall" && game.view === "game") broadcast({ kind: "present" });
  });
}

export function callRoll(listener: (user: string) => void): void {
  heard = listener;
  broadcast({ kind: "rollCall" });
}
