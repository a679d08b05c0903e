import type { ReactNode } from 'react'
import { STANDING_LABELS, standingOf } from '#contracts/client-words.ts'
import type { Client } from '#contracts/clients.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'

/** `otherwise` is for a client in good standing. */
export function StandingBadge({ client, otherwise }: { client: Client; otherwise?: string }): ReactNode {
  const standing = standingOf(client)
  const tone = standing === STANDING_LABELS['on-trial'] ? 'warning' : 'bad'
  return standing ? <StatusBadge tone={tone}>{standing}</StatusBadge> : otherwise
}
