import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ChatSquareText, Trash } from 'react-bootstrap-icons'
import { NOTICE_STATE_LABELS, type NoticeMessage, noticeMessageApi } from '#contracts/notice-messages.ts'
import { describePeriods } from '#domain/time/time-profile.ts'
import { describeValidity } from '#domain/time/validity.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { BoardPicker } from '#features/notice-boards/public/board-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { messageActions } from './message-actions.ts'
import { useEmergencyAction } from './public/emergency-action.tsx'
import { NoticeMessageLink } from './public/notice-message-link.tsx'
import { NoticeStateBadge } from './public/notice-state-badge.tsx'

const PLACES_NAMED = 2

function WithDetail({ children, detail }: { children: ReactNode; detail: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <Text size="xs" c="dimmed">
        {detail}
      </Text>
    </>
  )
}

function Where({ areas, boards, boardCount }: NoticeMessage): ReactNode {
  const names = [...areas, ...boards].map(({ name }) => name)
  const more = names.length > PLACES_NAMED ? ` and ${formatNumber(names.length - PLACES_NAMED)} more` : ''
  return (
    names.length > 0 && (
      <WithDetail detail={names.slice(0, PLACES_NAMED).join(', ') + more}>
        {countOf(boardCount, 'board')}
      </WithDetail>
    )
  )
}

export function MessagesPage(): ReactNode {
  const can = useCan()
  const write: Action = addAction(
    'Write a message',
    can('NOTICEMESSAGE_ADD'),
    linkOptions({ to: '/administration/notice-message/create' }),
  )
  const deleteUnused: Action = {
    label: 'Delete unused',
    icon: Trash,
    danger: true,
    allowed: can('NOTICEMESSAGE_DELETE'),
    link: linkOptions({ to: '/administration/notice-message/delete-unused' }),
  }
  return (
    <Page
      title="Notice messages"
      description="What your notice boards show."
      actions={[useEmergencyAction(), write, deleteUnused]}
    >
      <Section flush>
        <DataTable
          label="Notice messages"
          endpoint={noticeMessageApi.list}
          exportable
          defaultSort="-createdAt"
          searchLabel="Search by title or text"
          filters={
            <>
              <ChoiceFilter name="state" label="State" options={NOTICE_STATE_LABELS} />
              {can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
              {can('DIGITALNOTICEBOARD_READ') && (
                <PickerFilter name="digitalNoticeBoardId" label="Board" picker={BoardPicker} />
              )}
              <ChoiceFilter name="sticky" label="Sticky" options={{ true: 'Sticky', false: 'Takes turns' }} />
            </>
          }
          rowKey={(it) => it.noticeMessageId}
          rowMenu={(it) => ({ name: it.title, actions: messageActions(it) })}
          columns={[
            {
              title: 'Title',
              sort: 'title',
              cell: (it) => (
                <WithDetail detail={it.sticky && 'Sticky'}>
                  <NoticeMessageLink {...it} />
                </WithDetail>
              ),
            },
            { title: 'State', cell: (it) => <NoticeStateBadge state={it.state} /> },
            { title: 'Where', minor: true, cell: (it) => <Where {...it} /> },
            {
              title: 'When',
              sort: 'validTo',
              minor: true,
              cell: (it) => (
                <WithDetail detail={describePeriods(it.periods)}>{describeValidity(it)}</WithDetail>
              ),
            },
            { title: 'Written', sort: 'createdAt', minor: true, cell: (it) => formatInstant(it.createdAt) },
          ]}
          empty={
            <EmptyState icon={ChatSquareText} title="No notice messages yet" actions={[write]}>
              Write one, tick the sites that should see it, and it is on their boards at once.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
