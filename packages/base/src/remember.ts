/** The value under the key, computed and stored the first time that it is asked for. */
export function remember<Key, Value>(known: Map<Key, Value>, key: Key, compute: () => Value): Value {
  const stored = known.get(key);
  if (stored !== undefined) return stored;
  const value = compute();
  known.set(key, value);
  return value;
}
