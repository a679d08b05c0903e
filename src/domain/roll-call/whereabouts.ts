import type { Direction } from '../access/rules.ts'
import { formatInstant } from '../time/time-zones.ts'
import { amountOf } from '../words.ts'

/** How long a read says where someone is. After that it is only a reason to look for them. */
export const FRESH_HOURS = 24
/** How long a marked area remembers someone who never read out. */
export const REMEMBERED_DAYS = 7

/** Why someone is thought to be inside, surest first. */
export const PRESENCE_LABELS = {
  inside: 'Read in',
  cleared: 'Unconfirmed: reset or forgiven',
  'long-ago': `Unconfirmed: read in over ${FRESH_HOURS} hours ago`,
  'no-way-out': 'Unconfirmed: no reader records leaving',
  'lives-here': 'Unconfirmed: lives here',
} as const
type Presence = keyof typeof PRESENCE_LABELS
export const PRESENCES = Object.keys(PRESENCE_LABELS) as [Presence, ...Presence[]]

export function describeInside({
  confirmed,
  unconfirmed,
}: {
  confirmed: number
  unconfirmed: number
}): string {
  const count = confirmed + unconfirmed
  if (count === 0) return 'Nobody is recorded as inside'
  const people = amountOf(count, 'person', 'people')
  if (unconfirmed === 0) return `${people} ${count === 1 ? 'is' : 'are'} inside`
  return `${people} may be inside: ${confirmed.toLocaleString('en-GB')} read in, and ${unconfirmed.toLocaleString('en-GB')} unconfirmed`
}

/** "In at Front door, 03/03/2027 08:15". */
export function describeRead(
  { at, doorName, direction }: { at: string; doorName: string | null; direction: Direction },
  timeZone: string,
): string {
  return `${direction === 'in' ? 'In' : 'Out'}${doorName ? ` at ${doorName}` : ''}, ${formatInstant(at, timeZone)}`
}
