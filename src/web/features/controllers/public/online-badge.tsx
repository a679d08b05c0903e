import type { ReactNode } from 'react'
import { Wifi, WifiOff } from 'react-bootstrap-icons'
import type { Controller } from '#contracts/hardware.ts'
import { DEVICE_STATUS_LABELS } from '#domain/hardware/health.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'

export function OnlineBadge({ online }: { online: boolean }): ReactNode {
  return (
    <StatusBadge tone={online ? 'good' : 'bad'} icon={online ? Wifi : WifiOff}>
      {online ? 'Online' : 'Offline'}
    </StatusBadge>
  )
}

/** One whose agent has yet to be started is not at fault. */
export function ControllerOnlineBadge({
  controller,
}: {
  controller: Pick<Controller, 'online' | 'onlineChangedAt'>
}): ReactNode {
  if (controller.onlineChangedAt) return <OnlineBadge online={controller.online} />
  return <StatusBadge tone="neutral">{DEVICE_STATUS_LABELS['never-connected']}</StatusBadge>
}

export const ONLINE_CHOICES = { true: 'Online', false: 'Offline' }
