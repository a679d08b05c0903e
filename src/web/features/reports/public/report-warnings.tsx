import { List } from '@mantine/core'
import type { ReactNode } from 'react'
import type { ReportWarning } from '#contracts/reports.ts'
import { Warning } from '#kit/page/warning.tsx'

export function ReportWarnings({ warnings }: { warnings: readonly ReportWarning[] }): ReactNode {
  if (warnings.length === 0) return null
  return (
    <Warning title="This report may be incomplete">
      <List size="sm" spacing={2}>
        {warnings.map(({ message }, index) => (
          <List.Item key={index}>{message}</List.Item>
        ))}
      </List>
    </Warning>
  )
}
