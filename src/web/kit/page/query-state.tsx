import { Box } from '@mantine/core'
import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ErrorAlert } from './error-alert.tsx'
import { LoadingState } from './loading-state.tsx'

/** Draws one part of a page once its data has come, and its loading or error state until then. */
export function QueryState<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>
  children: (data: Data) => ReactNode
}): ReactNode {
  return (
    <>
      {query.error && (
        <Box p="sm">
          <ErrorAlert error={query.error} onRetry={() => void query.refetch()} />
        </Box>
      )}
      {query.data === undefined ? !query.error && <LoadingState /> : children(query.data)}
    </>
  )
}
