import type { ReactNode } from 'react'
import { Display, ShieldFillCheck } from 'react-bootstrap-icons'
import type { Role } from '#contracts/roles.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'

export function GroupBadges({ group }: { group: Role }): ReactNode {
  return (
    <>
      {group.isAdministrator && (
        <StatusBadge tone="info" icon={ShieldFillCheck}>
          Full rights
        </StatusBadge>
      )}
      {group.staysSignedIn && (
        <StatusBadge tone="warning" icon={Display}>
          Stays signed in
        </StatusBadge>
      )}
    </>
  )
}
