import type { ReactNode } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { eventApi } from '#contracts/events.ts'
import { fobApi } from '#contracts/fobs.ts'
import { controllerApi, doorApi } from '#contracts/hardware.ts'
import { useApi } from '#kit/api/queries.ts'
import { Checklist } from './checklist.tsx'

const ONE = { per_page: 1 }

export function GettingStarted(): ReactNode {
  const sites = useApi(areaApi.list, { ...ONE, isSite: true }).data
  const controllers = useApi(controllerApi.list, ONE).data
  const doors = useApi(doorApi.list, ONE).data
  const fobs = useApi(fobApi.list, ONE).data
  const reads = useApi(eventApi.list, { ...ONE, granted: true }).data
  if (!sites || !controllers || !doors || !fobs || !reads) return null

  return (
    <Checklist
      siteId={sites.datums[0]?.areaId}
      hasController={controllers.totalCount > 0}
      doorId={doors.datums[0]?.doorId}
      hasFob={fobs.totalCount > 0}
      hasRead={reads.totalCount > 0}
    />
  )
}
