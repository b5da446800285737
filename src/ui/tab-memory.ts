const MAX_ENTRIES = 500;

/** Names and values that outlast a reload of this tab. With no key, they last only as long as the page. */
export class TabMemory {
  readonly #key: string | undefined;
  readonly #outlastsTab: boolean;
  readonly #entries = new Map<string, string>();

  constructor(key?: string, { outlastsTab = false } = {}) {
    this.#key = key;
    this.#outlastsTab = outlastsTab;
    this.#withStorage((storage, storageKey) => {
      const stored = JSON.parse(storage.getItem(storageKey) ?? "[]") as [string, string][];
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
    this.#withStorage((storage, storageKey) =>
      storage.setItem(storageKey, JSON.stringify([...this.#entries])),
    );
  }

  #withStorage(use: (storage: Storage, storageKey: string) => void): void {
    try {
      if (this.#key) use(this.#outlastsTab ? localStorage : sessionStorage, this.#key);
    } catch {
      // Storage may be full or switched off. The window then works as if there were no key.
    }
  }
}
