import { SOCKET_NAME } from "./build.ts";

const unanswered = new Set<(error: Error) => void>();

/** Foundry never settles a request that was in flight when the link dropped. This rejects it instead. */
export function answered<Request extends Promise<unknown>>(request: Request): Promise<Awaited<Request>> {
  return new Promise((resolve, reject) => {
    unanswered.add(reject);
    void (request as Promise<Awaited<Request>>)
      .then(resolve, reject)
      .finally(() => unanswered.delete(reject));
  });
}

export function rejectUnanswered(): void {
  const error = new Error(game.i18n.localize("BLACKHAND.link.unanswered"));
  for (const reject of unanswered) reject(error);
  unanswered.clear();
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
