type Search<Key extends string> = Partial<Record<Key, string>>

/** Declares the query parameters that a route takes. Every value is text, and each may be left out. */
export function searchParams<const Key extends string>(
  ...keys: Key[]
): (search: Record<string, unknown>) => Search<Key> {
  return (search) =>
    Object.fromEntries(keys.filter((key) => key in search).map((key) => [key, search[key]])) as Search<Key>
}
