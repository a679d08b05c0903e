import { Group, Pagination, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { ChevronBarLeft, Search } from 'react-bootstrap-icons'
import type { Action } from '../actions/action.ts'
import { EmptyState } from '../page/empty-state.tsx'
import { formatNumber } from '../page/format.ts'
import type { ListState } from './list-state.ts'
import classes from './table.module.css'

export function PastTheEnd({ rewind }: { rewind(this: void): void }): ReactNode {
  const actions: Action[] = [
    { label: 'Go to the first page', icon: ChevronBarLeft, prominence: 'button', run: rewind },
  ]
  return <EmptyState icon={Search} title="The list ends before this page" actions={actions} />
}

export function Pager({
  state,
  perPage,
  totalCount,
}: {
  state: ListState
  perPage: number
  totalCount: number
}): ReactNode {
  const page = Number(state.values.page ?? 1)
  const first = (page - 1) * perPage + 1
  return (
    <Group className={classes.footer} justify="space-between" gap="xs">
      <Text size="xs" c="dimmed" role="status">
        {formatNumber(first)} to {formatNumber(Math.min(page * perPage, totalCount))} of{' '}
        {formatNumber(totalCount)}
      </Text>
      <Pagination
        size={28}
        styles={{ control: { fontSize: 'var(--mantine-font-size-sm)' } }}
        gap={4}
        hideWithOnePage
        total={Math.ceil(totalCount / perPage)}
        value={page}
        onChange={(next) => state.set({ page: String(next) })}
        getControlProps={(control) => ({ 'aria-label': `Go to the ${control} page` })}
        getItemProps={(number) => ({ 'aria-label': `Page ${number}` })}
      />
    </Group>
  )
}
