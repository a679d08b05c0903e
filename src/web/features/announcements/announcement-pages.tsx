import { Stack } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Megaphone } from 'react-bootstrap-icons'
import { type Announcement, announcementApi } from '#contracts/announcements.ts'
import { PUSH } from '#domain/accounts/announcements.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { OnlyAtProvider } from '#features/switching/public/only-at-provider.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { announcementActions, announcementCrumbs, titleOf, toAnnouncement } from './announcement-actions.ts'
import { Banner } from './banner.tsx'
import { TARGET_LABELS, TYPE_LABELS } from './looks.ts'

function ShowingBadge({
  announcement: { hidden, announcementTheme, forEveryClient },
}: {
  announcement: Announcement
}): ReactNode {
  if (hidden) return <StatusBadge tone="neutral">Hidden</StatusBadge>
  if (announcementTheme === PUSH)
    return <StatusBadge tone="good">{forEveryClient ? 'Pushed to every client' : 'Pushed'}</StatusBadge>
  return <StatusBadge tone="good">{forEveryClient ? 'Showing to every client' : 'Showing'}</StatusBadge>
}

export function AnnouncementsPage(): ReactNode {
  const { browsingClient } = useCurrentUser()
  const actions: Action[] = [
    addAction(
      'Add an announcement',
      useCan()('ANNOUNCEMENT_ADD'),
      linkOptions({ to: '/settings/announcement/create' }),
    ),
  ]
  return (
    <Page
      title="Announcements"
      description={`Messages for the users of ${browsingClient.name}, and for those who have its phone app.`}
      actions={actions}
    >
      <OnlyAtProvider to="post one for every client" />
      <Section flush>
        <DataTable
          label="Announcements"
          endpoint={announcementApi.list}
          exportable
          defaultSort="-createdAt"
          searchLabel="Search messages"
          filters={
            <>
              <ChoiceFilter name="announcementType" label="Type" options={TYPE_LABELS} />
              <ChoiceFilter name="hidden" label="Hidden" options={{ true: 'Hidden', false: 'Not hidden' }} />
            </>
          }
          rowKey={(row) => row.announcementId}
          rowMenu={(row) => ({ name: titleOf(row), actions: announcementActions(row) })}
          columns={[
            {
              title: 'Message',
              cell: (row) => <TextLink {...toAnnouncement(row.announcementId)}>{titleOf(row)}</TextLink>,
            },
            { title: 'Type', sort: 'announcementType', cell: (row) => TYPE_LABELS[row.announcementType] },
            { title: 'Target', minor: true, cell: (row) => TARGET_LABELS[row.announcementTheme] },
            { title: 'State', cell: (row) => <ShowingBadge announcement={row} /> },
            {
              title: 'Added',
              sort: 'createdAt',
              tight: true,
              minor: true,
              cell: (row) => formatInstant(row.createdAt),
            },
          ]}
          empty={
            <EmptyState icon={Megaphone} title="No announcements yet" actions={actions}>
              Tell your users or your residents about planned work, a fault, or a change in how things are
              done.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}

export function AnnouncementPage({ announcementId }: { announcementId: string }): ReactNode {
  const announcement = useLoaded(announcementApi.get, { announcementId })
  const { announcementType, announcementTheme, announcementMessage, forEveryClient, createdAt } = announcement
  const { pushedAt, pushedCount } = announcement
  const { browsingClient } = useCurrentUser()
  return (
    <Page
      title="Announcement"
      crumbs={announcementCrumbs()}
      status={<ShowingBadge announcement={announcement} />}
      actions={announcementActions(announcement)}
    >
      <Section title="Details">
        <Stack>
          <Banner type={announcementType} message={announcementMessage} />
          <Facts>
            <Fact label="Type">{TYPE_LABELS[announcementType]}</Fact>
            <Fact label="Target">{TARGET_LABELS[announcementTheme]}</Fact>
            <Fact label="For">{forEveryClient ? 'Every client' : browsingClient.name}</Fact>
            <Fact label="Added">{formatInstant(createdAt)}</Fact>
            {pushedAt && (
              <Fact label="Pushed">
                {formatInstant(pushedAt)}
                {pushedCount !== null && `, to ${pushedCount} ${pushedCount === 1 ? 'phone' : 'phones'}`}
              </Fact>
            )}
          </Facts>
        </Stack>
      </Section>
      <HistorySection recordId={announcementId} />
    </Page>
  )
}
