import { ActionIcon, Tooltip } from '@mantine/core'
import { useLocation } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { QuestionCircle } from 'react-bootstrap-icons'
import { isHelp } from '#features/help/public/is-help.ts'
import { EmptyListHelp, toHelp } from '#kit/page/help-links.ts'
import { CONTENTS, emptyListHelpAt, helpTopicAt } from './help-topics.ts'
import { MenuEntryLink } from './menu-entry.tsx'

function usePathname(): string {
  return useLocation({ select: (location) => location.pathname })
}

export function HelpButton(): ReactNode {
  const pathname = usePathname()
  if (isHelp(pathname)) return null
  const label = 'Help (opens in a new tab)'
  return (
    <Tooltip label={label}>
      <ActionIcon
        component="a"
        {...toHelp(helpTopicAt(pathname) ?? CONTENTS)}
        variant="subtle"
        color="gray"
        size={32}
        aria-label={label}
      >
        <QuestionCircle size={16} aria-hidden />
      </ActionIcon>
    </Tooltip>
  )
}

export function HelpMenuEntry(): ReactNode {
  const isOpen = isHelp(usePathname())
  return (
    <MenuEntryLink
      to="/help/contents"
      target={isOpen ? undefined : '_blank'}
      preload={false}
      icon={QuestionCircle}
      label="Help"
      data-current={isOpen || undefined}
    />
  )
}

export function WithEmptyListHelp({ children }: { children: ReactNode }): ReactNode {
  return <EmptyListHelp value={emptyListHelpAt(usePathname())}>{children}</EmptyListHelp>
}
