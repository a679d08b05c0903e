import type { ReactNode } from 'react'
import { PauseCircleFill } from 'react-bootstrap-icons'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Warning } from '#kit/page/warning.tsx'

export function HeldBadge(): ReactNode {
  return (
    <StatusBadge tone="warning" icon={PauseCircleFill}>
      Held after a restore
    </StatusBadge>
  )
}

/** Tells anyone who is waiting for a change why it has not reached the door. */
export function HeldNotice(): ReactNode {
  return (
    <Warning icon={<PauseCircleFill aria-hidden />} title="Changes are being held">
      Lintel has been restored from a backup, and the provider is checking what that would change. Meanwhile
      doors work as they did. Blocking a fob, or a lockdown, still reaches them at once.
    </Warning>
  )
}
