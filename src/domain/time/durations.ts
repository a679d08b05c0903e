export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS

/** For putting a length of time into words. The largest is first. */
export const UNITS_IN_SECONDS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const
