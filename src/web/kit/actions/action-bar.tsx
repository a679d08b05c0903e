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
  return (
    <Group gap="xs">
      {allowed
        .filter((action) => action.prominence)
        .map((action) => {
          const look = {
            size: small ? 'xs' : 'sm',
            variant: action.prominence === 'primary' ? 'filled' : 'default',
            color: action.danger ? 'red' : undefined,
            leftSection: <action.icon aria-hidden />,
            children: action.label,
          }
          return 'link' in action ? (
            <ButtonLink key={action.label} {...action.link} {...look} />
          ) : (
            <Button key={action.label} onClick={action.run} {...look} />
          )
        })}
      <ActionMenu
        label="More actions"
        size={small ? 30 : 36}
        actions={allowed.filter((action) => !action.prominence)}
      />
    </Group>
  )
}
