import { SOCKET_NAME } from "./build.ts";

let interrupted = false;

/** After any break this tab may have missed changes, so it must not act until it is reloaded. */
export function wasInterrupted(): boolean {
  return interrupted;
}

export function onInterruption(listener: () => void): void {
  game.socket.on("disconnect", () => {
    interrupted = true;
    listener();
  });
}

/** Reaches every other client, never this one. */
export function broadcast(message: object): void {
  game.socket.emit(SOCKET_NAME, message);
}

/** The sender is the one that the server names; an id inside a message could be forged. */
export function onBroadcast(listener: (message: unknown, sender: User.Stored) => void): void {
  game.socket.on(SOCKET_NAME, (message: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (sender) listener(message, sender);
  });
}
