import type { ReactNode } from 'react'
import { Wifi, WifiOff } from 'react-bootstrap-icons'
import { StatusBadge } from '#kit/page/status-badge.tsx'

export function OnlineBadge({ online }: { online: boolean }): ReactNode {
  return (
    <StatusBadge tone={online ? 'good' : 'bad'} icon={online ? Wifi : WifiOff}>
      {online ? 'Online' : 'Offline'}
    </StatusBadge>
  )
}

export const ONLINE_CHOICES = { true: 'Online', false: 'Offline' }
