import {
  keepPreviousData,
  QueryClient,
  queryOptions,
  skipToken,
  type UseQueryResult,
  useQuery,
  useSuspenseQuery,
} from '@tanstack/react-query'
import type { Endpoint, InputOf, OutputOf } from '#contracts/core/endpoint.ts'
import { ApiError } from './api-error.ts'
import { call } from './call.ts'

const isPassing = (error: Error): boolean =>
  error instanceof ApiError && (error.status === 0 || error.status > 500)

export const queryClient = new QueryClient({
  defaultOptions: {
    // A page that is opened again loads afresh, so a form never starts from an old version.
    queries: {
      gcTime: 1000,
      staleTime: 1000,
      networkMode: 'always',
      retry: (count, error) => count < 2 && isPassing(error),
    },
    mutations: { networkMode: 'always' },
  },
})

export function queryFor<E extends Endpoint>(endpoint: E, input: InputOf<E>) {
  return queryOptions<OutputOf<E>>({ queryKey: [endpoint.path, input], queryFn: () => call(endpoint, input) })
}

/** Data that a page cannot be drawn without. The route shows the loading and error states. */
export function useLoaded<E extends Endpoint>(endpoint: E, input: InputOf<E>): OutputOf<E> {
  return useSuspenseQuery(queryFor(endpoint, input)).data as OutputOf<E>
}

/** Data for one part of a page. With no input it waits; with `keepPrevious` a change of input does not blank it. */
export function useApi<E extends Endpoint>(
  endpoint: E,
  input: InputOf<E> | undefined,
  { keepPrevious = false } = {},
): UseQueryResult<OutputOf<E>> {
  return useQuery<OutputOf<E>>({
    queryKey: [endpoint.path, input],
    queryFn: input ? () => call(endpoint, input) : skipToken,
    ...(keepPrevious && { placeholderData: keepPreviousData }),
  })
}

/** Fetches again whatever is on screen from these endpoints. */
export async function refresh(...endpoints: Endpoint[]): Promise<void> {
  await Promise.all(endpoints.map(({ path }) => queryClient.invalidateQueries({ queryKey: [path] })))
}

/** After a write. Records show each other's names and counts, so no shorter list would be safe. */
export function refreshAll(): Promise<void> {
  return queryClient.invalidateQueries({ predicate: (query) => !query.meta?.outlivesWrites })
}
