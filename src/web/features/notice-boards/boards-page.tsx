import { Group, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Easel } from 'react-bootstrap-icons'
import { type NoticeBoard, noticeBoardApi } from '#contracts/notice-boards.ts'
import { TYPE_LABELS } from '#domain/notice-boards/settings-words.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { useEmergencyAction } from '#features/notice-messages/public/emergency-action.tsx'
import { ThemePicker } from '#features/notice-themes/public/theme-picker.tsx'
import { LayoutsSection, ThemesSection } from '#features/notice-themes/public/theme-tables.tsx'
import { ScreensBadge } from '#features/screens/public/screens-badge.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { boardActions, messageActions } from './board-actions.ts'
import { BoardLink } from './public/board-link.tsx'
import { useFreshBoards } from './use-fresh-boards.ts'

function Name({ board }: { board: NoticeBoard }): ReactNode {
  return (
    <Group gap="2px 8px">
      <BoardLink digitalNoticeBoardId={board.digitalNoticeBoardId} name={board.name} />
      {board.lacks.length > 0 && <StatusBadge tone="warning">Old firmware</StatusBadge>}
    </Group>
  )
}

function Due({ board: { emergency, showing } }: { board: NoticeBoard }): ReactNode {
  if (emergency) return <StatusBadge tone="bad">Emergency message</StatusBadge>
  if (showing.length === 0) return <Muted>Nothing</Muted>
  return (
    <Text inherit title={showing.join('\n')}>
      {showing[0]}
      {showing.length > 1 && <Muted> and {formatNumber(showing.length - 1)} more</Muted>}
    </Text>
  )
}

export function BoardsPage(): ReactNode {
  const can = useCan()
  const emergency = useEmergencyAction()
  useFreshBoards(noticeBoardApi.list)
  const add: Action = addAction(
    'Add a notice board',
    can('DIGITALNOTICEBOARD_ADD'),
    linkOptions({ to: '/management/notice-board/create' }),
  )
  return (
    <Page
      title="Notice boards"
      description="What the screens in your lobbies show. Any screen with a browser will do."
      actions={[emergency, add]}
    >
      <Section flush>
        <DataTable
          label="Notice boards"
          endpoint={noticeBoardApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name or area"
          filters={
            <>
              {can('AREA_READ') && <PickerFilter name="areaId" label="Area" picker={AreaPicker} />}
              <PickerFilter name="themeId" label="Theme" picker={ThemePicker} />
              <ChoiceFilter name="type" label="Type" options={TYPE_LABELS} />
            </>
          }
          rowKey={(board) => board.digitalNoticeBoardId}
          rowMenu={(board) => ({
            name: board.name,
            actions: [...messageActions(board), ...boardActions(board)],
          })}
          columns={[
            { title: 'Name', sort: 'name', cell: (board) => <Name board={board} /> },
            { title: 'Area', sort: 'areaName', cell: (board) => board.areaName },
            {
              title: 'Screens',
              cell: (board) => <ScreensBadge digitalNoticeBoardId={board.digitalNoticeBoardId} />,
            },
            { title: 'Due now', cell: (board) => <Due board={board} /> },
            { title: 'Theme', minor: true, cell: (board) => board.themeName },
          ]}
          empty={
            <EmptyState icon={Easel} title="No notice boards yet" actions={[add]}>
              Add a board for each lobby, pair its screen, and publish a message to it.
            </EmptyState>
          }
        />
      </Section>
      <ThemesSection />
      <LayoutsSection />
    </Page>
  )
}
