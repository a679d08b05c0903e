import { Badge, Group, Text, UnstyledButton } from '@mantine/core'
import type { ReactNode } from 'react'
import { ArrowLeftRight, ChevronDown } from 'react-bootstrap-icons'
import { ClientLogo } from '#features/clients/public/client-logo.tsx'
import { VISITOR_LABELS } from '#features/switching/public/ways-in.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { useIsPhone } from '#kit/page/screen-size.ts'
import { ClientSwitcher } from './client-switcher.tsx'
import { MenuEntryButton } from './menu-entry.tsx'

/** Names the client in the top bar, and says what a visitor is there. */
export function BrowsingClient(): ReactNode {
  const { browsingClient, wayIn } = useCurrentUser()
  const maySwitch = useCan()('CLIENT_READ')
  const isPhone = useIsPhone()
  const face = (
    <Group component="span" gap={8} wrap="nowrap">
      <ClientLogo client={browsingClient} size={24} />
      <Text span size="sm" fw={550} truncate>
        {browsingClient.name}
      </Text>
      {wayIn !== 'home' && (
        <Badge component="span" variant="light" tt="none" radius="sm" miw="max-content" visibleFrom="sm">
          {VISITOR_LABELS[wayIn]}
        </Badge>
      )}
      {maySwitch && <ChevronDown size={12} aria-hidden style={{ flex: 'none' }} />}
    </Group>
  )
  const fit = { maw: isPhone ? undefined : '40%', miw: 0, py: 6 }
  if (!maySwitch)
    return (
      <Text component="div" {...fit}>
        {face}
      </Text>
    )
  return (
    <ClientSwitcher
      button={(toggle) => (
        <UnstyledButton
          {...fit}
          aria-haspopup="listbox"
          aria-label={`${browsingClient.name}: switch client`}
          onClick={toggle}
        >
          {face}
        </UnstyledButton>
      )}
    />
  )
}

export function SwitchClientEntry(): ReactNode {
  if (!useCan()('CLIENT_READ')) return null
  return (
    <ClientSwitcher
      button={(toggle) => (
        <MenuEntryButton
          icon={ArrowLeftRight}
          label="Switch client"
          aria-haspopup="listbox"
          onClick={toggle}
        />
      )}
    />
  )
}
