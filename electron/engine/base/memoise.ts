/** A function that does its work once for each key, which is its first argument unless `keyOf` makes another. */
export function memoise<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
  keyOf = (...args: Args): unknown => args[0],
): (...args: Args) => Result {
  const known = new Map<unknown, Result>();
  return (...args) => {
    const key = keyOf(...args);
    if (!known.has(key)) known.set(key, work(...args));
    return known.get(key) as Result;
  };
}
