import { List, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { summarise } from '#contracts/permission-labels.ts'
import type { Permission } from '#contracts/permissions.ts'
import { capitalise } from '#kit/page/format.ts'

/** Permissions in plain words, a line for each kind. `none` is said where there are none. */
export function PermissionSummary({
  permissions,
  none,
}: {
  permissions: readonly Permission[]
  none: string
}): ReactNode {
  const lines = summarise(permissions)
  if (lines.length === 0) {
    return (
      <Text size="sm" c="dimmed">
        {none}
      </Text>
    )
  }
  return (
    <List size="sm" spacing={4} pr="md">
      {lines.map((line) => (
        <List.Item key={line}>{capitalise(line)}</List.Item>
      ))}
    </List>
  )
}

/** The same on one line. */
export function permissionSentence(permissions: readonly Permission[]): string {
  return `${capitalise(summarise(permissions).join('; '))}.`
}
