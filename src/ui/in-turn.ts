const LATEST = new WeakMap<object, Promise<void>>();

/** Runs the work once all that was given for the same owner has ended, well or not. */
export function inTurn(owner: object, work: () => Promise<void>): Promise<void> {
  const done = (LATEST.get(owner) ?? Promise.resolve()).then(work, work);
  LATEST.set(owner, done);
  return done;
}
