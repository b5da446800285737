import { strictClass } from "../core/strict.ts";

/** A read-only view of a map. Unlike a Map, it iterates over values. */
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
