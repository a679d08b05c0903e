import type { ReactNode } from 'react'
import { REGISTRATION_STATUS_LABELS, type RegistrationStatus } from '#domain/accounts/registration.ts'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

const TONES: Record<RegistrationStatus, Tone> = {
  created: 'neutral',
  verified: 'info',
  'pending-approval': 'warning',
  approved: 'good',
  completed: 'good',
  cancelled: 'bad',
}

export function RegistrationBadge({ status }: { status: RegistrationStatus }): ReactNode {
  return <StatusBadge tone={TONES[status]}>{REGISTRATION_STATUS_LABELS[status]}</StatusBadge>
}
