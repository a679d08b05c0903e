import { amountOf } from '../words.ts'
import { UNITS_IN_SECONDS } from './durations.ts'

/** In its largest whole unit: "40 seconds", "1 hour", "3 days". */
export function lengthOfWait(seconds: number): string {
  const [unit, length] = UNITS_IN_SECONDS.find(([, it]) => seconds >= it) ?? ['second', 1]
  const count = Math.floor(seconds / length)
  return amountOf(count, unit)
}
