import type { Direction } from '../access/rules.ts'
import { PRESENCE_LABELS } from './whereabouts.ts'

/** People reach the assembly point before a marshal has their phone out. */
export const EARLY_MUSTER_MINUTES = 5

/** Why someone is on a roll call. */
export const LISTING_LABELS = {
  ...PRESENCE_LABELS,
  'came-in': 'Came in after the start',
  'reported-late': 'Found to be inside after the start',
  mustered: 'Not on the list at the start',
  added: 'Added by a marshal',
} as const
export type Listing = keyof typeof LISTING_LABELS
export const LISTINGS = Object.keys(LISTING_LABELS) as [Listing, ...Listing[]]

/** The latest of each thing that has happened to someone during a roll call. Instants are ISO 8601 in UTC. */
export interface Marks {
  tickedAt: string | null
  tickedBy: string | null
  musteredAt: string | null
  musteredBy: string | null
  undoneAt: string | null
  enteredAt: string | null
}

interface Standing {
  accountedAt: string | null
  accountedBy: string | null
  /** They had been accounted for, and have read in since. */
  wentBackIn: boolean
}

/** It goes by when things happened, so it is the same in whichever order they are heard of. */
export function standingOf(marks: Marks): Standing {
  const { tickedAt, musteredAt, undoneAt, enteredAt } = marks
  const isMustered = musteredAt !== null && (undoneAt === null || musteredAt > undoneAt)
  const sightings = [
    ...(tickedAt ? [{ accountedAt: tickedAt, accountedBy: marks.tickedBy }] : []),
    ...(isMustered ? [{ accountedAt: musteredAt, accountedBy: marks.musteredBy }] : []),
  ]
  const [first] = sightings
    .filter(({ accountedAt }) => enteredAt === null || accountedAt >= enteredAt)
    .toSorted((a, b) => a.accountedAt.localeCompare(b.accountedAt))
  if (first) return { ...first, wentBackIn: false }
  return { accountedAt: null, accountedBy: null, wentBackIn: sightings.length > 0 }
}

interface Listed {
  listing: Listing
  accountedAt: string | null
  wentBackIn: boolean
  lastRead: { at: string; direction: Direction } | null
}

/** What a marshal should know of someone who is missing. A read out is a clue, and never accounts for them. */
export function clueTo(
  { listing, accountedAt, wentBackIn, lastRead }: Listed,
  beganAt: string,
): string | null {
  if (accountedAt) return null
  if (lastRead?.direction === 'out' && lastRead.at >= beganAt) return 'Read out, but not yet seen'
  if (wentBackIn) return 'Went back in'
  return listing === 'inside' ? null : LISTING_LABELS[listing]
}

export function describeCount({
  listedCount,
  missingCount,
}: {
  listedCount: number
  missingCount: number
}): string {
  const [listed, missing] = [listedCount, missingCount].map((count) => count.toLocaleString('en-GB'))
  if (listedCount === 0) return 'Nobody is on the list'
  return missingCount === 0 ? `${listed} of ${listed} accounted for` : `${missing} of ${listed} missing`
}
