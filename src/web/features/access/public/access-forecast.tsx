import { Box } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { previewOf } from '#contracts/access-preview.ts'
import type { Endpoint, InputOf } from '#contracts/core/endpoint.ts'
import { call } from '#kit/api/call.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { AccessChanges } from './access-changes.tsx'

/** What a write would do, for inside the dialog that already asks whether to go on. */
export function AccessForecast<E extends Endpoint>({
  endpoint,
  input,
}: {
  endpoint: E
  input: InputOf<E>
}): ReactNode {
  const preview = previewOf<Endpoint>(endpoint)
  const query = useQuery({
    queryKey: [preview.path, input],
    queryFn: () => call(preview, input),
    // Once the write is made, there is nothing left to preview.
    meta: { outlivesWrites: true },
  })
  return (
    <Box mt="md">
      <QueryState query={query}>{(changes) => <AccessChanges preview={changes} />}</QueryState>
    </Box>
  )
}
