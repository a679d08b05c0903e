import { Button, Group, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { MAX_BULK } from '#contracts/core/bulk.ts'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import type { Action } from '../actions/action.ts'
import { ActionBar } from '../actions/action-bar.tsx'
import { notifyFailure } from '../actions/notify.ts'
import { formatNumber } from '../page/format.ts'
import type { Selection } from './selection.ts'
import classes from './table.module.css'

interface BulkBarProps {
  selection: Selection
  actions: readonly Action[]
  /** How many rows the filters match. */
  totalCount: number
  idsOnPage(this: void, paging: { page: number; per_page: number }): Promise<string[]>
}

export function BulkBar({ selection, actions, totalCount, idsOnPage }: BulkBarProps): ReactNode {
  const selectingAll = useMutation({
    async mutationFn() {
      const ids: string[] = []
      for (let page = 1; page <= Math.ceil(totalCount / MAX_PAGE_SIZE); page++)
        ids.push(...(await idsOnPage({ page, per_page: MAX_PAGE_SIZE })))
      selection.set(ids, true)
    },
    onError: (error) => notifyFailure('They could not all be selected', error),
  })
  const count = selection.ids.length
  return (
    <Group
      className={classes.bulkBar}
      justify="space-between"
      gap="xs"
      role="group"
      aria-label="Bulk actions"
    >
      <Group gap={6}>
        <Text size="sm" fw={600} role="status" mr={4}>
          {formatNumber(count)} selected
        </Text>
        {totalCount > MAX_BULK && (
          <Text size="xs" c="dimmed">
            To select all, filter the list to {formatNumber(MAX_BULK)} or fewer.
          </Text>
        )}
        {totalCount <= MAX_BULK && count < totalCount && (
          <Button
            variant="subtle"
            size="xs"
            loading={selectingAll.isPending}
            onClick={() => selectingAll.mutate()}
          >
            Select all {formatNumber(totalCount)}
          </Button>
        )}
        <Button variant="subtle" size="xs" onClick={selection.clear}>
          Select none
        </Button>
      </Group>
      {!selectingAll.isPending && <ActionBar actions={actions} small />}
    </Group>
  )
}
