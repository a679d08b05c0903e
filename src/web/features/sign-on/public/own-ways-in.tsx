import type { ReactNode } from 'react'
import { waysInApi } from '#contracts/ways-in.ts'
import { useApi } from '#kit/api/queries.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { LinkSection } from '../link-section.tsx'
import { PasskeysSection } from '../passkeys-section.tsx'

export function OwnWaysIn(): ReactNode {
  return (
    <QueryState query={useApi(waysInApi.own, {})}>
      {(waysIn) => (
        <>
          <PasskeysSection {...waysIn} />
          <LinkSection {...waysIn} />
        </>
      )}
    </QueryState>
  )
}
