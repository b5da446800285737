export type Data = Record<string, unknown>;

const ID_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#x27;",
};

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_ALPHABET.charAt(byte % ID_ALPHABET.length)).join("");
}

export function escapeHTML(text: string): string {
  return String(text).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** Copies arrays and plain objects. Anything else, a Set or a class instance included, is shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map((item: unknown) => deepClone(item)) as T;
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, deepClone(item)])) as T;
}

/** What is left of a value after it has crossed the network. */
export function jsonCopy<T extends object>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function getProperty(object: object, path: string): unknown {
  if (path in object) return (object as Data)[path];
  let value: unknown = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

function ownValue(object: Data, key: string): unknown {
  if (key === "__proto__") throw new Error('"__proto__" cannot be used as a key.');
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Returns whether the value changed. */
export function setProperty(object: object, path: string, value: unknown): boolean {
  const [key = "", ...rest] = path.split(".");
  const target = object as Data;
  const current = ownValue(target, key);
  if (rest.length > 0) return setProperty(current ?? (target[key] = {}), rest.join("."), value);
  target[key] = value;
  return current !== value;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isData(value) ? expandObject(value) : value;
}

/** Turns dotted keys into nesting, at every depth and inside arrays. */
export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expandValue(value));
  return expanded;
}

/** Turns nesting into dotted keys. An array or an empty object is one value. */
export function flattenObject(object: Data): Data {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isData(value) && Object.keys(value).length > 0
        ? Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner])
        : [[key, value]],
    ),
  );
}

/** Merges in place: objects combine, so an omitted key survives, and arrays are replaced whole. */
export function mergeInto<T extends Data>(target: T, changes: Data): T {
  for (const [key, value] of Object.entries(changes)) {
    const current = ownValue(target, key);
    if (isData(current) && isData(value)) mergeInto(current, value);
    else (target as Data)[key] = deepClone(value);
  }
  return target;
}

/** The part of `changes` that merging into `original` would alter. */
export function diffObject(original: Data, changes: Data): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const current = ownValue(original, key);
    if (isData(current) && isData(value)) {
      const inner = diffObject(current, value);
      if (Object.keys(inner).length > 0) difference[key] = inner;
    } else if (current !== value && JSON.stringify(current) !== JSON.stringify(value)) {
      difference[key] = value;
    }
  }
  return difference;
}
