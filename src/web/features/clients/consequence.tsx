import { Alert } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import { type Consequences, clientApi } from '#contracts/clients.ts'
import { useApi } from '#kit/api/queries.ts'
import { QueryState } from '#kit/page/query-state.tsx'

interface ConsequenceProps {
  clientId: string
  featureIds?: string[]
  children: (counts: Consequences) => ReactNode
}

/** Says what saving will do, and to how many. */
export function Consequence({ clientId, featureIds, children }: ConsequenceProps): ReactNode {
  const counts = useApi(clientApi.consequences, { clientId, featureIds }, { keepPrevious: true })
  return (
    <Alert color="yellow" icon={<ExclamationTriangleFill aria-hidden />} p="sm">
      <QueryState query={counts}>{children}</QueryState>
    </Alert>
  )
}
