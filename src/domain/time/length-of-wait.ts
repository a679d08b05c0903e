import { amountOf } from '../words.ts'

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const

/** In its largest whole unit: "40 seconds", "1 hour", "3 days". */
export function lengthOfWait(seconds: number): string {
  const [unit, length] = UNITS.find(([, it]) => seconds >= it) ?? ['second', 1]
  const count = Math.floor(seconds / length)
  return amountOf(count, unit)
}
