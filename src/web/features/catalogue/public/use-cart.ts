import { useMemo, useSyncExternalStore } from 'react'
import type { CartLine } from '#contracts/cart.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { type CartEntry, keyOf, readEntries, withAdded } from '../cart-entries.ts'

export type { CartEntry }

interface Cart {
  entries: CartEntry[]
  /** The same, as the server takes them. */
  lines: CartLine[]
  /** Throws, with a message for the user, if the cart would be too full. */
  add(this: void, ...entries: CartEntry[]): void
  change(this: void, entry: CartEntry, values: Partial<Pick<CartEntry, 'quantity' | 'unitPrice'>>): void
  remove(this: void, entry: CartEntry): void
  clear(this: void): void
}

/** A browser tells other tabs of a write, but not the one that made it. */
const CHANGED_HERE = 'lintel:cart'
/** Where storage is full or forbidden, the cart lasts as long as the page. */
const unsaved = new Map<string, string>()

function load(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key)
  } catch {
    return null
  }
}

function save(key: string, entries: CartEntry[]): void {
  try {
    if (entries.length > 0) localStorage.setItem(key, JSON.stringify(entries))
    else localStorage.removeItem(key)
    unsaved.delete(key)
  } catch {
    unsaved.set(key, JSON.stringify(entries))
  }
  dispatchEvent(new Event(CHANGED_HERE))
}

function subscribe(onChange: () => void): () => void {
  const stop = new AbortController()
  for (const type of ['storage', CHANGED_HERE]) addEventListener(type, onChange, { signal: stop.signal })
  return () => stop.abort()
}

/** This user's cart for the client that they are browsing. */
export function useCart(): Cart {
  const { userId, browsingClient } = useCurrentUser()
  const key = `lintel-cart:${userId}:${browsingClient.clientId}`
  const stored = useSyncExternalStore(subscribe, () => load(key))

  return useMemo(() => {
    const entries = readEntries(stored)
    // Another tab may have written since this one was drawn.
    const rewrite = (edit: (latest: CartEntry[]) => CartEntry[]): void =>
      save(key, edit(readEntries(load(key))))
    return {
      entries,
      lines: entries.map(({ name: _name, note: _note, ...line }) => line),
      add: (...added) => rewrite((latest) => withAdded(latest, added)),
      change: (entry, values) =>
        rewrite((latest) => latest.map((it) => (keyOf(it) === keyOf(entry) ? { ...it, ...values } : it))),
      remove: (entry) => rewrite((latest) => latest.filter((it) => keyOf(it) !== keyOf(entry))),
      clear: () => save(key, []),
    }
  }, [key, stored])
}
