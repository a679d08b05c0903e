import { Button, Group, Pagination, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { PencilFill, PlusCircleFill } from 'react-bootstrap-icons'
import { type ImportRow, ROW_ACTIONS, type RowAction, type RowCounts } from '#contracts/imports.ts'
import { formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { type Column, Rows } from '#kit/table/rows.tsx'
import { PREVIEW_PAGE_SIZE, type RowView } from './use-import.ts'

const BADGES: Record<RowAction, ReactNode> = {
  create: (
    <StatusBadge tone="good" icon={PlusCircleFill}>
      New
    </StatusBadge>
  ),
  update: (
    <StatusBadge tone="info" icon={PencilFill}>
      Changed
    </StatusBadge>
  ),
  unchanged: <StatusBadge tone="neutral">No change</StatusBadge>,
  error: <StatusBadge tone="bad">Error</StatusBadge>,
}

const FILTERS: Record<RowAction, string> = {
  create: 'New',
  update: 'Changed',
  unchanged: 'No change',
  error: 'Errors',
}

export const totalOf = (counts: RowCounts): number => ROW_ACTIONS.reduce((sum, it) => sum + counts[it], 0)

function Outcome({ row: { action, errors, notes } }: { row: ImportRow }): ReactNode {
  return (
    <Stack gap={4} align="flex-start" maw={380}>
      {BADGES[action]}
      {errors.map(({ message }) => (
        <Text key={message} size="xs" c="var(--mantine-color-error)">
          {message}
        </Text>
      ))}
      {notes.map((note) => (
        <Text key={note} size="xs" c="dimmed">
          {note}
        </Text>
      ))}
    </Stack>
  )
}

interface ImportRowsProps<Row> {
  label: string
  rows: readonly Row[]
  /** Those between the row's number and its outcome. */
  columns: readonly Column<Row>[]
}

export function ImportRows<Row extends ImportRow>({ label, rows, columns }: ImportRowsProps<Row>): ReactNode {
  return (
    <Rows
      label={label}
      rows={rows}
      rowKey={({ row }) => row}
      columns={[
        { title: 'Row', tight: true, cell: ({ row }) => row },
        ...columns,
        { title: 'Result', cell: (row) => <Outcome row={row} /> },
      ]}
    />
  )
}

interface RowPreviewProps<Row> extends Omit<ImportRowsProps<Row>, 'label'> {
  counts: RowCounts
  view: RowView
  onView(this: void, view: RowView): void
}

/** One page of a dry run's rows. The server holds the rest. */
export function RowPreview<Row extends ImportRow>({
  counts,
  view,
  onView,
  ...table
}: RowPreviewProps<Row>): ReactNode {
  const countOf = (action: RowAction | undefined): number => (action ? counts[action] : totalOf(counts))
  const shown = countOf(view.action)
  const first = (view.page - 1) * PREVIEW_PAGE_SIZE + 1
  return (
    <Section
      title="Rows"
      description="What each row will do. Rows are numbered as in your spreadsheet."
      flush
    >
      <Group gap={6} px="md" py="sm" role="group" aria-label="Rows to show">
        {[undefined, ...ROW_ACTIONS.filter((action) => counts[action] > 0)].map((action) => (
          <Button
            key={action ?? 'all'}
            size="xs"
            radius="xl"
            variant={action === view.action ? 'filled' : 'default'}
            aria-pressed={action === view.action}
            onClick={() => onView({ action, page: 1 })}
          >
            {action ? FILTERS[action] : 'All'} ({formatNumber(countOf(action))})
          </Button>
        ))}
      </Group>
      <ImportRows label="Rows of the file" {...table} />
      {shown > PREVIEW_PAGE_SIZE && (
        <Group justify="space-between" gap="xs" px="md" py="sm">
          <Text size="xs" c="dimmed">
            {formatNumber(first)} to {formatNumber(Math.min(first + PREVIEW_PAGE_SIZE - 1, shown))} of{' '}
            {formatNumber(shown)}
          </Text>
          <Pagination
            size={28}
            gap={4}
            total={Math.ceil(shown / PREVIEW_PAGE_SIZE)}
            value={view.page}
            onChange={(page) => onView({ ...view, page })}
            getControlProps={(control) => ({ 'aria-label': `Go to the ${control} page` })}
            getItemProps={(number) => ({ 'aria-label': `Page ${number}` })}
          />
        </Group>
      )}
    </Section>
  )
}
