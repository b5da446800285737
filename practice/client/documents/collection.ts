import { strictClass } from "../core/strict.ts";
import type { ClientDocument } from "./client-document.ts";
import { redraw, REFRESH_CHILDREN } from "./world.ts";

/** A view of a map. Unlike a Map, it iterates over values. `set` and `delete` change this tab's copy alone. */
export class Collection<Value extends object> {
  readonly #map: Map<string, Value>;

  constructor(map: Map<string, Value>) {
    this.#map = map;
  }

  get size(): number {
    return this.#map.size;
  }

  get contents(): Value[] {
    return [...this.#map.values()];
  }

  [Symbol.iterator](): Iterator<Value> {
    return this.#map.values();
  }

  has(id: string): boolean {
    return this.#map.has(id);
  }

  get(id: string, { strict = false } = {}): Value | undefined {
    if (strict && !this.has(id)) throw new Error(`The id "${id}" does not exist in this collection.`);
    return this.#map.get(id);
  }

  set(id: string, value: Value): void {
    this.#map.set(id, value);
  }

  delete(id: string): void {
    const { parent } = (this.#map.get(id) ?? {}) as Partial<ClientDocument>;
    this.#map.delete(id);
    parent?.[REFRESH_CHILDREN]();
  }

  /** Draws the sidebar's directories again. */
  render(): void {
    redraw("Folder");
  }

  getName(name: string): Value | undefined {
    return this.find((value) => "name" in value && value.name === name);
  }

  find(test: (value: Value, index: number) => unknown): Value | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: Value, index: number) => unknown): Value[] {
    return this.contents.filter(test);
  }

  some(test: (value: Value, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<Result>(transform: (value: Value, index: number) => Result): Result[] {
    return this.contents.map(transform);
  }

  toJSON(): Value[] {
    return this.contents;
  }
}

strictClass("Collection", Collection);
