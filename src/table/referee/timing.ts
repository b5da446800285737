// The protocol's waits. Each stretches with the referee's round trip, which its slot carries to every tab.

const SHORTEST_WAIT_MS = 2000;
/** What is assumed until a second write has been timed. */
const UNMEASURED_MS = 3000;
const LONGEST_ROUND_TRIP_MS = 30_000;

/** Actor writes cannot be fenced, so one is sent only this soon after a write that proved the term. */
export function freshFor(roundTrip: number): number {
  return Math.max(SHORTEST_WAIT_MS, 2 * roundTrip);
}

/** Long enough for the Actor writes of the last referee to have landed. */
export function inheritanceWait(roundTrip: number): number {
  return 1.5 * freshFor(roundTrip);
}

/** A retry lets another GM's tab take over, so the first waits longer than an answer takes. */
export function retryWait(roundTrip: number, retries: number): number {
  return Math.max(SHORTEST_WAIT_MS, 4 * roundTrip) * 2 ** Math.min(retries, 3);
}

/** The quicker of the last two writes, so that a tab which was frozen once is not taken for a slow link. */
export class RoundTrips {
  #latest = [UNMEASURED_MS];

  get milliseconds(): number {
    return Math.round(Math.min(...this.#latest, LONGEST_ROUND_TRIP_MS));
  }

  add(milliseconds: number): void {
    this.#latest = [...this.#latest.slice(-1), milliseconds];
  }
}
