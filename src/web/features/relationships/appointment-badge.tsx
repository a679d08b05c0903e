import type { ReactNode } from 'react'
import type { Appointment } from '#contracts/relationships.ts'
import type { AppointmentState } from '#domain/accounts/appointments.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

export const STATE_LABELS: Record<AppointmentState, string> = {
  current: 'Current',
  'ending-soon': 'Ending soon',
  upcoming: 'Not started',
  expired: 'Expired',
}

const TONES: Record<AppointmentState, Tone> = {
  current: 'good',
  'ending-soon': 'warning',
  upcoming: 'info',
  expired: 'bad',
}
const MOST_URGENT_FIRST: AppointmentState[] = ['expired', 'ending-soon', 'current', 'upcoming']

export function AppointmentBadge({ state }: { state: AppointmentState }): ReactNode {
  return <StatusBadge tone={TONES[state]}>{STATE_LABELS[state]}</StatusBadge>
}

/** The most urgent state among an installer's sites. */
export function AppointmentsBadge({ appointments }: { appointments: readonly Appointment[] }): ReactNode {
  const state = MOST_URGENT_FIRST.find((it) => appointments.some((appointment) => appointment.state === it))
  return state && <AppointmentBadge state={state} />
}

export function describeSoonestEnd(appointments: readonly Appointment[]): string | undefined {
  if (appointments.length === 0) return undefined
  const [soonest] = appointments.flatMap(({ endDate }) => endDate ?? []).toSorted()
  return soonest ? formatLocalDate(soonest) : 'No end date'
}

export function siteNamesOf(appointments: readonly Appointment[]): string {
  return appointments.map(({ siteName }) => siteName).join(', ')
}
