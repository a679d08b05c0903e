import { Anchor, Group, Stack, Text, ThemeIcon, VisuallyHidden } from '@mantine/core'
import { type ReactNode, use } from 'react'
import type { Icon } from 'react-bootstrap-icons'
import type { Action } from '../actions/action.ts'
import { ActionBar } from '../actions/action-bar.tsx'
import { EmptyListHelp, IsPagesOwnList, toHelp } from './help-links.ts'

interface EmptyStateProps {
  icon: Icon
  title: string
  /** What to do next. */
  children?: ReactNode
  actions?: readonly Action[]
  /** Links to the page's help. A page's own `DataTable` does so unasked. */
  withHelp?: boolean
}

export function EmptyState({
  icon: Shape,
  title,
  children,
  actions = [],
  withHelp,
}: EmptyStateProps): ReactNode {
  const isPagesOwnList = use(IsPagesOwnList)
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
      {(withHelp ?? isPagesOwnList) && <HelpLinks />}
    </Stack>
  )
}

function HelpLinks(): ReactNode {
  return (
    <Group justify="center" gap="6px 20px" mt={6} fz="sm">
      {use(EmptyListHelp).map(({ label, topic }) => (
        <Anchor key={topic} {...toHelp(topic)} underline="always" py={2}>
          {label}
          <VisuallyHidden> (opens in a new tab)</VisuallyHidden>
        </Anchor>
      ))}
    </Group>
  )
}
