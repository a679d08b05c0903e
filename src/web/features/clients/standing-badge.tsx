import type { ReactNode } from 'react'
import type { Client } from '#contracts/clients.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'

/** Nothing, for a client in good standing or one whose standing the user may not know. */
export function StandingBadge({ client }: { client: Client }): ReactNode {
  if (client.view !== 'full') return null
  if (client.lockedOutForNonPayment) return <StatusBadge tone="bad">Locked out</StatusBadge>
  if (client.hasTrialEnded) return <StatusBadge tone="bad">Trial ended</StatusBadge>
  return client.trialEndsAt && <StatusBadge tone="warning">On trial</StatusBadge>
}
