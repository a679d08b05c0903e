import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { House } from 'react-bootstrap-icons'
import type { FavouriteIcon } from '#contracts/favourites.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { ICONS } from './public/favourite-icons.ts'

export function WithIcon({ icon, children }: { icon: FavouriteIcon; children: ReactNode }): ReactNode {
  const Shape = ICONS[icon].shape
  return (
    <Group gap="xs" wrap="nowrap">
      <Shape size={16} aria-hidden style={{ flex: 'none' }} />
      {children}
    </Group>
  )
}

export function HomePageBadge(): ReactNode {
  return (
    <StatusBadge tone="good" icon={House}>
      Home page
    </StatusBadge>
  )
}
