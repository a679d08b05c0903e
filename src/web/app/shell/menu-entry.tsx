import { Tooltip, UnstyledButton } from '@mantine/core'
import { createLink } from '@tanstack/react-router'
import { type ComponentProps, createContext, type ReactNode, use } from 'react'
import type { Icon } from 'react-bootstrap-icons'
import classes from './shell.module.css'

export const MenuCollapsed = createContext(false)

interface EntryProps {
  icon: Icon
  label: string
  /** Its keyboard shortcut. */
  keys?: string | undefined
}

/** Collapsed, an entry is its icon alone, named by a tooltip. */
function Face({ icon: Shape, label, keys }: EntryProps): ReactNode {
  if (use(MenuCollapsed)) {
    return (
      <Tooltip label={label} position="right" offset={26}>
        <Shape size={16} role="img" aria-label={label} />
      </Tooltip>
    )
  }
  return (
    <>
      <Shape size={16} aria-hidden />
      <span>{label}</span>
      {keys && <kbd aria-hidden>{keys}</kbd>}
    </>
  )
}

export const MenuEntryLink = createLink(({ icon, label, ...props }: EntryProps & ComponentProps<'a'>) => (
  <a {...props} className={classes.item}>
    <Face icon={icon} label={label} />
  </a>
))

export function MenuEntryButton({
  icon,
  label,
  keys,
  ...props
}: EntryProps & ComponentProps<'button'>): ReactNode {
  return (
    <UnstyledButton {...props} className={classes.item}>
      <Face icon={icon} label={label} keys={keys} />
    </UnstyledButton>
  )
}
