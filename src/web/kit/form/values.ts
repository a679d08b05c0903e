/** A record's fields as a form holds them: text inputs need a blank where the API has null. */
export function textValues<Key extends string>(
  keys: readonly Key[],
  record?: Record<NoInfer<Key>, string | null>,
): Record<Key, string> {
  return Object.fromEntries(keys.map((key) => [key, record?.[key] ?? ''])) as Record<Key, string>
}

/** A number input holds text while it is blank or half typed. */
export type NumberValue = number | string

export function toNumber(value: NumberValue): number | null {
  return value === '' ? null : Number(value)
}

/** A select's options, from each value's label. */
export function optionsOf(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }))
}
