import { ActionIcon, Menu } from '@mantine/core'
import type { ReactNode } from 'react'
import { ThreeDots } from 'react-bootstrap-icons'
import { MenuLink } from '../page/links.tsx'
import { type Action, allowedOf } from './action.ts'

interface ActionMenuProps {
  label: string
  actions: readonly Action[]
  /** The height of the buttons beside it. Without one it is drawn quietly, for a row. */
  size?: number
}

export function ActionMenu({ label, actions, size }: ActionMenuProps): ReactNode {
  const allowed = allowedOf(actions)
  if (allowed.length === 0) return null
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <ActionIcon variant={size ? 'default' : 'subtle'} color="gray" size={size ?? 28} aria-label={label}>
          <ThreeDots aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={200}>
        {allowed.map((action) => {
          const look = {
            leftSection: <action.icon aria-hidden />,
            c: action.danger ? 'var(--mantine-color-red-text)' : undefined,
            children: action.label,
          }
          return 'link' in action ? (
            <MenuLink key={action.label} {...action.link} {...look} />
          ) : (
            <Menu.Item key={action.label} onClick={action.run} {...look} />
          )
        })}
      </Menu.Dropdown>
    </Menu>
  )
}
