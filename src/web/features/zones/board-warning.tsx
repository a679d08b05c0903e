import { Alert } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { doorApi } from '#contracts/hardware.ts'
import { useApi } from '#kit/api/queries.ts'
import { listOf } from '#kit/page/format.ts'

/** For a zone that refuses people. A board cannot know whom to refuse, and so refuses everyone. */
export function BoardWarning({ siteId, doorIds }: { siteId: string; doorIds: readonly string[] }): ReactNode {
  const onBoards = { areaId: siteId, driver: 'uhppote', readsOut: true, per_page: MAX_PAGE_SIZE } as const
  const doors = useApi(doorApi.list, siteId ? onBoards : undefined).data?.datums ?? []
  const names = doors.filter(({ doorId }) => doorIds.includes(doorId)).map(({ name }) => name)
  if (names.length === 0) return null
  return (
    <Alert
      color="red"
      icon={<ExclamationTriangleFill aria-hidden />}
      title={`No fob will open ${listOf(names)}`}
    >
      A UHPPOTE board cannot hold hard anti-passback or a maximum occupancy, so it refuses everyone, from both
      sides. Only the exit button will work. To keep fobs working, choose soft anti-passback and no limit.
    </Alert>
  )
}
