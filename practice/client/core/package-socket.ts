import { jsonCopy } from "../../common/objects.ts";
import { socket } from "./connection.ts";
import { notImplemented, strict } from "./strict.ts";

type Listener = (...args: unknown[]) => void;

const CHANNEL = /^(module|system)\./;
const listeners = new Map<string, Listener[]>();

function tell(event: string, ...args: unknown[]): void {
  for (const listener of listeners.get(event) ?? []) listener(...args);
}

socket.on("relay", tell);
socket.on("connect", () => tell("connect"));
socket.on("disconnect", (reason) => tell("disconnect", reason));

/** `game.socket`: package channels and the connection's own comings and goings. */
export const packageSocket = strict("game.socket", {
  get connected(): boolean {
    return socket.connected;
  },
  on(event: string, listener: Listener): void {
    if (!CHANNEL.test(event) && event !== "connect" && event !== "disconnect") {
      throw notImplemented(`The socket event "${event}"`);
    }
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  },
  off(event: string, listener?: Listener): void {
    listeners.set(event, listener ? (listeners.get(event) ?? []).filter((other) => other !== listener) : []);
  },
  emit(channel: string, payload: unknown, ...rest: unknown[]): void {
    if (!CHANNEL.test(channel)) throw notImplemented(`The socket event "${channel}"`);
    if (rest.length > 0) throw notImplemented("A third argument to game.socket.emit");
    socket.emit("relay", channel, jsonCopy([payload])[0]);
  },
});
