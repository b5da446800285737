import type { TableRefusal } from "./protocol.ts";

/** Each is far above what play needs. Lengths are in characters of JSON. */
export const LIMITS = {
  requestLength: 100_000,
  /** What a game starts with, which may be a whole card set. */
  startLength: 4_000_000,
  depth: 32,
  /** For each player at each table. A GM is not limited, because bots play as the GM. */
  requestsPerSecond: 200,
  requestsWaiting: 32,
};

/** It looks no further than the limit, so a value that contains itself is simply too deep. */
function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeper(inner, depth - 1));
}

export function sizeRefusal(value: unknown, length = LIMITS.requestLength): TableRefusal | null {
  try {
    if (isDeeper(value, LIMITS.depth)) return "tooDeep";
    return JSON.stringify(value).length > length ? "tooLarge" : null;
  } catch {
    return "malformed";
  }
}

/** Counts each user's requests, second by second. */
export class RateLimit {
  readonly #counts = new Map<string, number>();
  #second = 0;

  allows(user: string, now: number): boolean {
    const second = Math.floor(now / 1000);
    if (second !== this.#second) this.#counts.clear();
    this.#second = second;
    const count = (this.#counts.get(user) ?? 0) + 1;
    this.#counts.set(user, count);
    return count <= LIMITS.requestsPerSecond;
  }
}
