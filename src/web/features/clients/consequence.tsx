import type { ReactNode } from 'react'
import { type Consequences, clientApi } from '#contracts/clients.ts'
import { useApi } from '#kit/api/queries.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Warning } from '#kit/page/warning.tsx'

interface ConsequenceProps {
  clientId: string
  featureIds?: string[]
  children: (counts: Consequences) => ReactNode
}

/** Says what saving will do, and to how many. */
export function Consequence({ clientId, featureIds, children }: ConsequenceProps): ReactNode {
  const counts = useApi(clientApi.consequences, { clientId, featureIds }, { keepPrevious: true })
  return (
    <Warning p="sm">
      <QueryState query={counts}>{children}</QueryState>
    </Warning>
  )
}
