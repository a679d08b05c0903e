import { Button, Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { ButtonLink } from '../page/links.tsx'
import { type Action, allowedOf } from './action.ts'
import { ActionMenu } from './action-menu.tsx'

export function ActionBar({
  actions,
  small = false,
}: {
  actions: readonly Action[]
  small?: boolean
}): ReactNode {
  const allowed = allowedOf(actions)
  if (allowed.length === 0) return null
  const buttons = allowed
    .filter((action) => action.prominence)
    .map((action) => <ActionButton key={action.label} action={action} small={small} />)
  const rest = allowed.filter((action) => !action.prominence)
  if (rest.length === 0) return <Group gap="xs">{buttons}</Group>

  return (
    <Group gap="xs">
      {buttons.slice(0, -1)}
      {/* The menu wraps with the last button, and so never has a line to itself. */}
      <Group gap="xs" wrap="nowrap">
        {buttons.at(-1)}
        <ActionMenu label="More actions" size={small ? 30 : 36} actions={rest} />
      </Group>
    </Group>
  )
}

function ActionButton({ action, small }: { action: Action; small: boolean }): ReactNode {
  const look = {
    size: small ? 'xs' : 'sm',
    variant: action.prominence === 'primary' ? 'filled' : 'default',
    color: action.danger ? 'red' : undefined,
    leftSection: <action.icon aria-hidden />,
    children: action.label,
  }
  return 'link' in action ? (
    <ButtonLink {...action.link} {...look} />
  ) : (
    <Button onClick={action.run} {...look} />
  )
}
