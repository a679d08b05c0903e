import { Box, Group, Paper, Text, Title } from '@mantine/core'
import { type ReactNode, useId } from 'react'
import type { Action } from '../actions/action.ts'
import { ActionBar } from '../actions/action-bar.tsx'
import classes from './page.module.css'

interface SectionProps {
  title?: string
  description?: ReactNode
  actions?: readonly Action[]
  /** No padding, for a table. */
  flush?: boolean
  children: ReactNode
}

export function Section({
  title,
  description,
  actions = [],
  flush = false,
  children,
}: SectionProps): ReactNode {
  const titleId = useId()
  return (
    <Paper component="section" withBorder className={classes.section} aria-labelledby={title && titleId}>
      {title && (
        <Group className={classes.sectionHeader} justify="space-between" gap="xs">
          <Box flex="1 1 10rem">
            <Title order={2} id={titleId}>
              {title}
            </Title>
            {description && (
              <Text size="xs" c="dimmed">
                {description}
              </Text>
            )}
          </Box>
          <ActionBar actions={actions} small />
        </Group>
      )}
      <Box p={flush ? 0 : 'md'}>{children}</Box>
    </Paper>
  )
}
