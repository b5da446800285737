import { currentUser } from "../documents/world.ts";
import { socket } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { setup } from "./setup.ts";

export const pause = { isOn: false };

function setPaused(paused: boolean, broadcast: boolean, userId: string): void {
  pause.isOn = paused;
  Hooks.callAll("pauseGame", paused, { broadcast, userId });
}

/** Changes this tab alone, unless a GM asks for a broadcast. */
export function togglePause(paused = !pause.isOn, options: { broadcast?: boolean } = {}): boolean {
  if (typeof options !== "object") throw new Error("togglePause takes { broadcast: true }, not a boolean.");
  const broadcast = options.broadcast === true && currentUser().isGM;
  if (broadcast) socket.emit("pause", paused);
  setPaused(paused, broadcast, setup.userId);
  return paused;
}

export function followPause(paused: boolean): void {
  pause.isOn = paused;
  socket.on("pause", (latest, userId) => setPaused(latest, true, userId));
}
