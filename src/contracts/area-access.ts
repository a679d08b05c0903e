import * as z from 'zod'
import { REASON_LABELS, REASONS } from '#domain/access/rules.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { isLocalDate } from '#domain/time/validity.ts'
import { id, instant } from './core/fields.ts'
import { reportApi } from './reports.ts'

/** `able` is whoever could open a door at that very moment; `granted` adds those who would have been refused. */
const AREA_ACCESS_SHOWS = ['able', 'granted'] as const

const isMoment = (text: string): boolean =>
  text.length >= 16 &&
  isLocalDate(text.slice(0, 16)) &&
  (text.length === 16 || instant.safeParse(text).success)

/** One step in giving access, or in taking it away. */
const act = z.object({
  what: z.string(),
  at: instant,
  /** Null for a reader who could not find it in the audit log. */
  by: z.string().nullable(),
})
export type AccessAct = z.infer<typeof act>

/** One way in which one fob reached some doors. Every name is as it was then. */
const row = z.object({
  rowId: z.string(),
  /** These two are null once the record has been deleted. */
  fobId: id.nullable(),
  personId: id.nullable(),
  fobName: z.string(),
  /** Its keycode or number plate. */
  code: z.string().nullable(),
  holderName: z.string().nullable(),
  doors: z.array(z.object({ doorId: id, name: z.string() })),
  grant: z.string(),
  hours: z.string(),
  /** What the fob's dates, its holder's and its installer's appointment left. Null if they set no limit. */
  dates: z.string().nullable(),
  needsPin: z.boolean(),
  /** By this grant alone. */
  reason: z.enum(REASONS),
  /** This grant would not have opened these doors, but another would. */
  opensByAnother: z.boolean(),
  /** The activation; for a group, its grant; and for a door group, the doors being put in it. */
  given: z.array(act),
  /** The first of those to have been undone since. */
  ended: act.nullable(),
  timeZone: z.string(),
})
export type AreaAccessRow = z.infer<typeof row>

const totals = z.object({
  at: instant,
  timeZone: z.string(),
  /** Where the clocks went back over the time asked for: when they showed it again, with its offset. */
  repeatedAt: instant.nullable(),
  headline: z.string(),
  doorCount: z.int(),
  /** Fobs that could open at least one of the doors, their holders, and fobs with a grant that could open none. */
  ableCount: z.int(),
  holderCount: z.int(),
  refusedCount: z.int(),
  /** How many fobs each group, and the way home, let in. */
  byGrant: z.array(z.object({ label: z.string(), value: z.int() })),
  /** What else was so at the doors, such as a lockdown. */
  notes: z.array(z.string()),
})
export type AreaAccessTotals = z.infer<typeof totals>

export const areaAccessApi = reportApi({
  type: 'area-access',
  summary: 'List who can or could open some doors at one moment, through which grant, and who gave it',
  access: ['FOB_READ', 'DOOR_READ'],
  filters: {
    /** The doors of this area and of those under it. With neither this nor a door, every door. */
    areaId: id.optional(),
    doorId: id.optional(),
    /** `2027-03-03T22:00` on the site's clock, or an instant with its offset. Without it, now. */
    at: z.string().refine(isMoment, 'Give a date and a time, as in 2027-03-03T22:00').optional(),
    show: z.enum(AREA_ACCESS_SHOWS).default('able'),
  },
  sorts: ['holderName', 'fobName', 'grant', 'reason', 'givenAt'],
  row,
  totals,
})

export function describeAnswer({
  reason,
  needsPin,
  opensByAnother,
}: AreaAccessRow): [answer: string, detail?: string] {
  if (reason === 'granted') return needsPin ? ['Opens', 'With its PIN'] : ['Opens']
  const why = reason === 'wrong-pin' ? 'Has no PIN' : REASON_LABELS[reason]
  return opensByAnother ? ['Not by this grant', `${why}, but another grant opens`] : ['Refused', why]
}

export function describeAct({ what, at, by }: AccessAct, timeZone: string): string {
  return `${what}${by ? ` by ${by}` : ''} on ${formatInstant(at, timeZone)}`
}
