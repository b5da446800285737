/** Names that promises, JSON, Handlebars and test tools look up on any object they are handed. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "length", "asymmetricMatch", "$$typeof"]);

export function notImplemented(what: string): Error {
  return new Error(`${what} is not implemented by the practice table.`);
}

/**
 * Makes every member that `object` lacks throw. The trap sits behind the object in its prototype chain,
 * so members that exist cost nothing and private fields keep working.
 */
export function strict<T extends object>(label: string, object: T, { extensible = false } = {}): T {
  const trap = new Proxy(Object.create(Object.getPrototypeOf(object) as object) as object, {
    get(base, key, receiver: object): unknown {
      if (typeof key === "symbol" || key in base || PROBES.has(key)) return Reflect.get(base, key, receiver);
      throw notImplemented(`${label}.${key}`);
    },
    set(base, key, value, receiver: object): boolean {
      if (!extensible && typeof key === "string") throw notImplemented(`Setting ${label}.${key}`);
      return Reflect.set(base, key, value, receiver);
    },
  });
  return Object.setPrototypeOf(object, trap) as T;
}

/** Makes both the instances and the static side of a class strict, and those of its subclasses. */
export function strictClass(label: string, constructor: { prototype: object }): void {
  strict(label, constructor.prototype, { extensible: true });
  strict(label, constructor, { extensible: true });
}

/** An option that is silently ignored here might matter in Foundry, so each must be known. */
export function allowOnly(label: string, options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw notImplemented(`The ${label} option "${unknown}"`);
}
