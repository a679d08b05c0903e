import { Paper } from '@mantine/core'
import type { ReactNode } from 'react'

/** A long list inside a form, which scrolls by keyboard too. */
export function ScrollBox({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Paper
      withBorder
      component="section"
      aria-label={label}
      tabIndex={0}
      mah={240}
      style={{ overflow: 'auto' }}
    >
      {children}
    </Paper>
  )
}
