import { List } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Expired } from '#contracts/retention.ts'
import { formatInstant, formatNumber } from '#kit/page/format.ts'

export function ExpiredList({ expired, none }: { expired: readonly Expired[]; none: string }): ReactNode {
  const found = expired.filter(({ count }) => count > 0)
  if (found.length === 0) return none
  return (
    <List size="sm">
      {found.map(({ what, count, before }) => (
        <List.Item key={what}>
          {what}: <strong>{formatNumber(count)}</strong> from before {formatInstant(before)}
        </List.Item>
      ))}
    </List>
  )
}
