import type { ReactNode } from 'react'
import { commissioningApi } from '#contracts/commissioning.ts'
import { useApi } from '#kit/api/queries.ts'
import { countOf, listOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'

/** Warns of doors that have been added or changed since a system was signed off. */
export function UncertifiedDoors({ commDeviceId }: { commDeviceId: string }): ReactNode {
  const names = useApi(commissioningApi.get, { commDeviceId }).data?.uncertifiedDoors ?? []
  if (names.length === 0) return null
  return (
    <Warning title={`The certificate does not cover ${countOf(names.length, 'door')}`}>
      Added or changed since sign-off: {listOf(names)}. Commission the system again for a new certificate.
    </Warning>
  )
}
