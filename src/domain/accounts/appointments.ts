export const APPOINTMENT_STATES = ['upcoming', 'current', 'ending-soon', 'expired'] as const
export type AppointmentState = (typeof APPOINTMENT_STATES)[number]

/** Both sides are warned this long before an installer's appointment ends. */
export const WARNING_DAYS = 30

/** The last day of a year that follows this one. 29 February gives 28 February. */
export function aYearAfter(date: string): string {
  return `${Number(date.slice(0, 4)) + 1}${date.slice(4, 10).replace('-02-29', '-02-28')}`
}
