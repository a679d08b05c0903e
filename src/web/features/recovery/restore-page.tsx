import type { ReactNode } from 'react'
import { ClockHistory } from 'react-bootstrap-icons'
import { restoreApi } from '#contracts/recovery.ts'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { ControllersSection } from './controllers-section.tsx'
import { FobsSection } from './fobs-section.tsx'
import { ListsSection } from './lists-section.tsx'
import { LostTimeSection } from './lost-time-section.tsx'
import { OutgoingSection } from './outgoing-section.tsx'

const TITLE = 'After a restore'
/** Agents of every client report by themselves, and a hub tells only of the client being browsed. */
const REFRESH_MS = 5000

export function RestorePage(): ReactNode {
  const { restore } = useLoaded(restoreApi.get, {})
  useRefreshEvery(REFRESH_MS, restoreApi.get, restoreApi.fobs, restoreApi.controllers)
  if (!restore) {
    return (
      <Page title={TITLE}>
        <Section flush>
          <EmptyState icon={ClockHistory} title="Nothing has been restored">
            After a restore from a backup, this page shows what would change at the doors before anything
            does.
          </EmptyState>
        </Section>
      </Page>
    )
  }

  const { backupTakenAt, restoredAt, isUnfinished, controllers, fobs, reportCount } = restore
  return (
    <Page
      title={TITLE}
      status={
        <StatusBadge tone={isUnfinished ? 'warning' : 'good'}>
          {isUnfinished ? 'Unfinished' : 'Finished'}
        </StatusBadge>
      }
      description={`Restored on ${formatInstant(restoredAt)} from a backup of ${formatInstant(backupTakenAt)}. Changes made in between are lost.`}
    >
      <ListsSection restore={restore} />
      {controllers.reported > controllers.withoutList && (
        <>
          <FobsSection effect="regain" />
          <FobsSection effect="lose" />
          {fobs.alter > 0 && <FobsSection effect="alter" />}
        </>
      )}
      {controllers.reported + controllers.unreported > 0 && <ControllersSection reportCount={reportCount} />}
      <OutgoingSection restore={restore} />
      <LostTimeSection restore={restore} />
    </Page>
  )
}
