const MOST_NAMED = 5

/** "A, B and C". */
export function allOf(items: Iterable<string>): string {
  return new Intl.ListFormat('en-GB').format(items)
}

/** "A, B or C". */
export function anyOf(items: Iterable<string>): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items)
}

/** "A, B, C, D, E and 3 more". */
export function someOf(items: readonly string[]): string {
  const rest = items.length - MOST_NAMED
  return allOf(rest > 0 ? [...items.slice(0, MOST_NAMED), `${rest} more`] : items)
}

/** "1 fob", "1,200 fobs". */
export function amountOf(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
