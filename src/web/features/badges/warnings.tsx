import { List } from '@mantine/core'
import type { ReactNode } from 'react'
import type { BadgeWarning } from '#contracts/badge-prints.ts'
import { formatNumber, listOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'

function namesOf({ people, count }: BadgeWarning): string {
  const names = people.map(({ name }) => name)
  const more = count > names.length ? [`${formatNumber(count - names.length)} more`] : []
  return listOf([...names, ...more])
}

export function Warnings({ warnings }: { warnings: readonly BadgeWarning[] }): ReactNode {
  if (warnings.length === 0) return null
  return (
    <Warning title="Check these first">
      <List size="sm" spacing={4}>
        {warnings.map((warning) => (
          <List.Item key={warning.message}>
            {warning.count > 0 ? `${warning.message}: ${namesOf(warning)}` : warning.message}
          </List.Item>
        ))}
      </List>
    </Warning>
  )
}
