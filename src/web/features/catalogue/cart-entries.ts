import * as z from 'zod'
import { cartLine, MAX_CART_LINES, MAX_QUANTITY } from '#contracts/cart.ts'
import { formatNumber } from '#kit/page/format.ts'

const cartEntry = cartLine.extend({
  unitPrice: z.int().min(0),
  /** For when the part has gone. */
  name: z.string(),
  /** What its `typeData` says, in words: the site's name, or the design and the people. */
  note: z.string().optional(),
})
export type CartEntry = z.infer<typeof cartEntry>

/** Entries with the same key are one line of the cart. */
export const keyOf = ({ partNumberId, typeData }: CartEntry): string =>
  `${partNumberId} ${JSON.stringify(typeData ?? null)}`

export const isBadges = ({ typeData }: CartEntry): boolean => Boolean(typeData && 'personIds' in typeData)

/** Keeps whatever in storage is still an entry, and drops the rest. */
export function readEntries(stored: string | null): CartEntry[] {
  let parsed: unknown
  try {
    parsed = JSON.parse(stored ?? '[]')
  } catch {
    return []
  }
  const entries = Array.isArray(parsed) ? parsed.flatMap((it) => cartEntry.safeParse(it).data ?? []) : []
  return [...new Map(entries.map((it) => [keyOf(it), it])).values()].slice(0, MAX_CART_LINES)
}

/** Adds them all, or throws. A badge line is one badge for each person, so adding it again changes nothing. */
export function withAdded(entries: readonly CartEntry[], added: readonly CartEntry[]): CartEntry[] {
  const byKey = new Map(entries.map((it) => [keyOf(it), it]))
  for (const entry of added.map((it) => cartEntry.parse(it))) {
    const quantity = entry.quantity + (isBadges(entry) ? 0 : (byKey.get(keyOf(entry))?.quantity ?? 0))
    if (quantity > MAX_QUANTITY)
      throw new Error(`A cart holds at most ${formatNumber(MAX_QUANTITY)} of ${entry.name}`)
    byKey.set(keyOf(entry), { ...entry, quantity })
  }
  if (byKey.size > MAX_CART_LINES) throw new Error(`A cart holds at most ${MAX_CART_LINES} lines`)
  return [...byKey.values()]
}
