import { useState } from 'react'
import type { Action } from '../actions/action.ts'

/** What a bulk action is given. */
export interface Selected {
  ids: string[]
  clear(this: void): void
}

export interface Selectable<Row> {
  /** What a screen reader calls a row. */
  nameOf(this: void, row: Row): string
  actions(this: void, selected: Selected): readonly Action[]
}

export interface Selection extends Selected {
  has(this: void, id: string): boolean
  set(this: void, ids: readonly string[], isSelected: boolean): void
}

/** It lasts through paging and sorting. A change of `scope` empties it, so that no row stays selected unseen. */
export function useSelection(scope: string): Selection {
  const [held, setHeld] = useState({ scope, ids: new Set<string>() })
  if (held.scope !== scope) setHeld({ scope, ids: new Set() })
  return {
    ids: [...held.ids],
    has: (id) => held.ids.has(id),
    clear: () => setHeld((current) => ({ ...current, ids: new Set() })),
    set: (changing, isSelected) =>
      setHeld((current) => {
        if (current.scope !== scope) return current
        const ids = new Set(current.ids)
        for (const id of changing) {
          if (isSelected) ids.add(id)
          else ids.delete(id)
        }
        return { scope, ids }
      }),
  }
}
