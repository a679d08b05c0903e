import { addDays } from '../time/days.ts'
import { DEFAULT_TIME_ZONE, localDateAt } from '../time/time-zones.ts'

/** A contract is in one of the first three. The last is a site's that has never had one. */
export const HOSTING_STATE_LABELS = {
  active: 'Active',
  'expire-soon': 'Expire soon',
  inactive: 'Inactive',
  'not-found': 'Not found',
}
export type HostingState = keyof typeof HOSTING_STATE_LABELS
export type ContractState = Exclude<HostingState, 'not-found'>

/** A renewal is `inactive` until its first day, which is nothing to worry a reader with. */
export const contractLabel = ({
  state,
  isUpcoming,
}: {
  state: ContractState
  isUpcoming: boolean
}): string => (isUpcoming ? 'Still to start' : HOSTING_STATE_LABELS[state])

export const EXPIRE_SOON_DAYS = 30
export const MOST_MONTHS_OF_HOSTING = 120

/** Both days are included. */
interface Term {
  startDate: string
  endDate: string
}

/** Contracts are with the provider, so they go by the UK's calendar wherever the site is. */
export const hostingDayAt = (instant: string): string => localDateAt(instant, DEFAULT_TIME_ZONE)

function dateOf(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10)
}

/** It starts today, or runs on from the hosting that the site still has. A month from 31 January ends with February. */
export function termOf(months: number, today: string, hostedUntil: string | null): Term {
  const startDate = hostedUntil !== null && hostedUntil >= today ? addDays(hostedUntil, 1) : today
  const [year, month, day] = startDate.split('-').map(Number) as [number, number, number]
  const dayBefore = dateOf(year, month + months, day - 1)
  const endOfMonth = dateOf(year, month + months + 1, 0)
  return { startDate, endDate: dayBefore < endOfMonth ? dayBefore : endOfMonth }
}
