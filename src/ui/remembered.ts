/** Makes the value once for each key. */
export function remembered<Key extends object, Value>(
  memory: WeakMap<Key, Value>,
  key: Key,
  make: (key: Key) => Value,
): Value {
  if (!memory.has(key)) memory.set(key, make(key));
  return memory.get(key) as Value;
}
