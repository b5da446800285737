const MAX_ENTRIES = 500;

/** Names and values that outlast a reload of this tab, and go with it. With no key, they last only as long as the page. */
export class TabMemory {
  readonly #key: string | undefined;
  readonly #entries = new Map<string, string>();

  constructor(key?: string) {
    this.#key = key;
    this.#withStorage((storageKey) => {
      const stored = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]") as [string, string][];
      for (const [name, value] of stored) this.#entries.set(name, value);
    });
  }

  get(name: string): string | undefined {
    return this.#entries.get(name);
  }

  /** Names are made anew for each oracle, so the oldest are let go. */
  set(name: string, value: string): void {
    this.#entries.delete(name);
    this.#entries.set(name, value);
    const [oldest = ""] = this.#entries.keys();
    if (this.#entries.size > MAX_ENTRIES) this.#entries.delete(oldest);
    this.#save();
  }

  clear(): void {
    this.#entries.clear();
    this.#save();
  }

  #save(): void {
    this.#withStorage((storageKey) => sessionStorage.setItem(storageKey, JSON.stringify([...this.#entries])));
  }

  #withStorage(use: (storageKey: string) => void): void {
    try {
      if (this.#key) use(this.#key);
    } catch {
      // Storage may be full or switched off. The window then works as if there were no key.
    }
  }
}
