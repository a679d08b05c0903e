import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Fob } from '#contracts/fobs.ts'
import { FOB_STATUS_LABELS, type FobStatus } from '#domain/access/rules.ts'
import { ValidityBadge } from '#features/people/public/validity.tsx'
import { PhoneStateBadge } from '#features/phones/public/phone-state.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

const TONES: Record<FobStatus, Tone> = {
  live: 'good',
  lost: 'bad',
  suspicious: 'warning',
  stolen: 'bad',
  disabled: 'neutral',
}

export function FobStatusBadges({
  fob: { status, validityState, phone },
}: {
  fob: Pick<Fob, 'status' | 'validityState'> & Partial<Pick<Fob, 'phone'>>
}): ReactNode {
  if (phone?.state === 'revoked') return <PhoneStateBadge phone={phone} />
  const isOnNoPhone = phone && phone.state !== 'on-phone'
  // "Live" beside "Expired" or "Link sent" would read as though the fob worked.
  const saysLittle = status === 'live' && (validityState !== 'current' || isOnNoPhone)
  return (
    <Group gap={4} component="span">
      {!saysLittle && <StatusBadge tone={TONES[status]}>{FOB_STATUS_LABELS[status]}</StatusBadge>}
      <ValidityBadge state={validityState} />
      {isOnNoPhone && <PhoneStateBadge phone={phone} />}
    </Group>
  )
}
