import { Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Permission } from '#contracts/permissions.ts'
import classes from './permission-editor.module.css'
import { PermissionSummary } from './permission-summary.tsx'

interface PermissionEditorProps {
  /** Leads into the summary: "Members can…". */
  lead: string
  /** What the choices come to. */
  outcome: readonly Permission[]
  children: ReactNode
}

/** The choices, and beside them what they come to, which keeps in view. */
export function PermissionEditor({ lead, outcome, children }: PermissionEditorProps): ReactNode {
  return (
    <div className={classes.editor}>
      <Stack>{children}</Stack>
      <section className={classes.summary} aria-label={lead} aria-live="polite">
        <Text size="sm" fw={600} mb={6}>
          {lead}
        </Text>
        <PermissionSummary permissions={outcome} none="Nothing yet. Tick what is needed." />
      </section>
    </div>
  )
}
