import type { UseQueryResult } from '@tanstack/react-query'
import type { Page } from '#contracts/core/lists.ts'
import { errorLines } from '../api/api-error.ts'
import { formatNumber } from '../page/format.ts'

export const OPTIONS_SHOWN = 30

interface SearchNotes {
  /** A last option that cannot be chosen, if more match than are shown. */
  more: { value: string; label: string; disabled: true }[]
  nothingFoundMessage: string | undefined
}

/** What a picker says of its search, besides the matches. */
export function notesOn(
  { data, error }: UseQueryResult<Page<unknown>>,
  query: string,
  whenNone = 'There are none to choose from',
): SearchNotes {
  const nothing = query ? 'Nothing found' : whenNone
  const unseen = data ? data.totalCount - data.datums.length : 0
  return {
    more:
      unseen > 0
        ? [{ value: 'more', label: `Type to search ${formatNumber(unseen)} more`, disabled: true }]
        : [],
    nothingFoundMessage: error ? errorLines(error)[0] : data ? nothing : 'Searching…',
  }
}
