import { strict } from "./strict.ts";

type Listener = (...args: unknown[]) => unknown;

interface Entry {
  id: number;
  listener: Listener;
  once: boolean;
}

const entries = new Map<string, Entry[]>();
let lastId = 0;

function register(hook: string, listener: Listener, once: boolean): number {
  entries.set(hook, [...(entries.get(hook) ?? []), { id: ++lastId, listener, once }]);
  return lastId;
}

function off(hook: string, which: number | Listener): void {
  const current = entries.get(hook) ?? [];
  const removed = current.find(({ id, listener }) => id === which || listener === which);
  entries.set(
    hook,
    current.filter((entry) => entry !== removed),
  );
}

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) off(hook, entry.id);
  try {
    return entry.listener(...args);
  } catch (error) {
    console.error(`A listener for the "${hook}" hook threw.`, error);
    return undefined;
  }
}

/** No listener is ever awaited, so an async one can neither cancel nor delay. */
export const Hooks = strict("Hooks", {
  on: (hook: string, listener: Listener, { once = false } = {}): number => register(hook, listener, once),
  once: (hook: string, listener: Listener): number => register(hook, listener, true),
  off,
  call: (hook: string, ...args: unknown[]): boolean =>
    (entries.get(hook) ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of entries.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
});
