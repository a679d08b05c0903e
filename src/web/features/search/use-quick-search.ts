import { useDebouncedValue } from '@mantine/hooks'
import { linkOptions } from '@tanstack/react-router'
import { ListUl } from 'react-bootstrap-icons'
import { searchApi } from '#contracts/search.ts'
import { useApi } from '#kit/api/queries.ts'
import { SEARCH_DEBOUNCE_MS } from '#kit/form/record-picker.tsx'
import { countResults } from './count-results.ts'
import { type Lead, leadTo } from './result-face.tsx'

const RESULTS_SHOWN = 5

interface QuickSearch {
  /** Until it is fresh, these answer something that was typed earlier. */
  results: Lead[]
  isFresh: boolean
  /** The way to all results, if there are any. */
  everything: Lead[]
  status: string
  error: Error | null
  retry(this: void): void
}

export function useQuickSearch(query: string): QuickSearch {
  const [asked] = useDebouncedValue(query, SEARCH_DEBOUNCE_MS)
  const input = asked ? { query: asked, per_page: RESULTS_SHOWN } : undefined
  const { data, error, isPlaceholderData, refetch } = useApi(searchApi.collection, input, {
    keepPrevious: true,
  })
  const found = query && asked ? data : undefined
  const isFresh = found !== undefined && asked === query && !isPlaceholderData
  const link = linkOptions({ to: '/search', search: { query } })

  const waiting = query && !error ? 'Searching…' : ''
  return {
    results: found?.datums.map(leadTo) ?? [],
    isFresh,
    everything: found?.totalCount
      ? [{ key: 'everything', icon: ListUl, title: 'See all results', link }]
      : [],
    status: isFresh ? countResults(found) : waiting,
    error,
    retry: () => void refetch(),
  }
}
