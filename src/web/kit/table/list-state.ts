import { useNavigate, useSearch } from '@tanstack/react-router'
import { createContext, use } from 'react'

export interface ListState {
  /** The search, filters, sort and page, as the URL holds them. */
  values: Record<string, string>
  /** Any change but of the page goes back to the first page. */
  set(this: void, changes: Record<string, string | null>): void
}

/** Keeps a list's state in the URL. Lists that share a page each take a name, as in `?fobs.page=2`. */
export function useListState(name?: string): ListState {
  const search: Record<string, string | undefined> = useSearch({ strict: false })
  const navigate = useNavigate()
  const prefix = name ? `${name}.` : ''

  const own = Object.entries(search).flatMap(([key, value]) =>
    value && key.startsWith(prefix) ? [[key.slice(prefix.length), value] as const] : [],
  )
  return {
    values: Object.fromEntries(own),
    set(changes) {
      const prefixed = Object.entries({ page: null, ...changes }).map(
        ([key, value]) => [prefix + key, value ?? undefined] as const,
      )
      const merge = (current: object): object => ({ ...current, ...Object.fromEntries(prefixed) })
      void navigate({ to: '.', search: merge, replace: true, resetScroll: false })
    },
  }
}

export const ListStateContext = createContext<ListState>({ values: {}, set() {} })

/** One filter's value and setter, for a control inside a list's toolbar. */
export function useFilter(name: string): {
  value: string | null
  onChange(this: void, value: string | null): void
} {
  const { values, set } = use(ListStateContext)
  return { value: values[name] ?? null, onChange: (value) => set({ [name]: value }) }
}
