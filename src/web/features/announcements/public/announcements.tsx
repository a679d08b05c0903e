import { Stack } from '@mantine/core'
import { useLocalStorage } from '@mantine/hooks'
import type { ReactNode } from 'react'
import { announcementApi } from '#contracts/announcements.ts'
import { byGravity, isDismissible } from '#domain/accounts/announcements.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { Banner } from '../banner.tsx'
import { useNotices } from '../use-notices.ts'

const MOST_REMEMBERED = 100

/** For the shell, above the page. What could not be loaded is left out. */
export function Announcements(): ReactNode {
  const { userId } = useCurrentUser()
  const announcements = useApi(announcementApi.active, {}).data ?? []
  const notices = useNotices()
  const [dismissed, setDismissed] = useLocalStorage<string[]>({
    key: `dismissed-announcements ${userId}`,
    defaultValue: [],
    getInitialValueInEffect: false,
  })

  // An announcement that is edited comes back, and so does a notice whose type changes.
  const shown = [
    ...notices.map(({ kind, ...notice }) => ({ ...notice, id: `${kind} ${notice.type}` })),
    ...announcements.map(({ announcementId, version, announcementType, announcementMessage }) => ({
      id: `${announcementId} ${version}`,
      type: announcementType,
      message: announcementMessage,
    })),
  ].filter(({ id }) => !dismissed.includes(id))
  if (shown.length === 0) return null

  return (
    <Stack component="section" aria-label="Announcements" gap={6} mb="md">
      {shown.toSorted(byGravity).map(({ id, ...entry }) => (
        <Banner
          key={id}
          {...entry}
          onDismiss={
            isDismissible(entry.type)
              ? () => setDismissed([...dismissed, id].slice(-MOST_REMEMBERED))
              : undefined
          }
        />
      ))}
    </Stack>
  )
}
