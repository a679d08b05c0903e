import { Stack, Text, ThemeIcon } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Icon } from 'react-bootstrap-icons'
import type { Action } from '../actions/action.ts'
import { ActionBar } from '../actions/action-bar.tsx'

interface EmptyStateProps {
  icon: Icon
  title: string
  /** What to do next. */
  children?: ReactNode
  actions?: readonly Action[]
}

export function EmptyState({ icon: Shape, title, children, actions = [] }: EmptyStateProps): ReactNode {
  return (
    <Stack align="center" gap={6} px="md" py="xl" ta="center">
      <ThemeIcon variant="light" size={44} radius="xl" mb={4}>
        <Shape size={20} aria-hidden />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {children && (
        <Text size="sm" c="dimmed" maw={440} mb={6}>
          {children}
        </Text>
      )}
      <ActionBar actions={actions} />
    </Stack>
  )
}
