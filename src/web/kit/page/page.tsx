import { Box, Group, Stack, Text, Title } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Action } from '../actions/action.ts'
import { ActionBar } from '../actions/action-bar.tsx'
import { Breadcrumb, type Crumb } from './breadcrumb.tsx'
import classes from './page.module.css'
import { usePageTitle } from './page-title.ts'

interface PageProps {
  title: string
  /** The pages above this one. */
  crumbs?: readonly Crumb[] | undefined
  /** Shown beside the title. */
  status?: ReactNode
  description?: ReactNode
  actions?: readonly Action[]
  /** For a form, which is hard to read when it is wide. */
  maxWidth?: number
  children: ReactNode
}

export function Page({
  title,
  crumbs = [],
  status,
  description,
  actions = [],
  maxWidth,
  children,
}: PageProps): ReactNode {
  usePageTitle(title)
  return (
    <Stack maw={maxWidth}>
      <Breadcrumb crumbs={crumbs} current={title} />
      <Group justify="space-between" align="flex-start" mb={4}>
        <Box flex="1 1 18rem" miw={0}>
          <Group gap="sm">
            <Title order={1}>{title}</Title>
            {status}
          </Group>
          {description && (
            <Text size="sm" c="dimmed" mt={4}>
              {description}
            </Text>
          )}
        </Box>
        <ActionBar actions={actions} />
      </Group>
      {children}
    </Stack>
  )
}

/** A wide column and a narrow one, which stack on smaller screens. */
export function Columns({ main, aside }: { main: ReactNode; aside: ReactNode }): ReactNode {
  return (
    <div className={classes.columns}>
      <Stack>{main}</Stack>
      <Stack>{aside}</Stack>
    </div>
  )
}
