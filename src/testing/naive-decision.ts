import { Temporal } from 'temporal-polyfill'
import type { ControllerRules, CredentialRules, Reason, Situation } from '#domain/access/rules.ts'

// The rules of docs/help/how-a-door-decides.md, read literally and worked out the slow way. It shares only types with
// the decision function, so that a mistake in one is not repeated in the other.

interface Case {
  site: Pick<ControllerRules, 'timeZone' | 'timeProfiles'>
  door: { doorId: string; requiresPin: boolean }
  fob: CredentialRules | undefined
  read: { atMs: number; direction: 'in' | 'out'; pinDigest?: string | undefined }
  situation: Situation
}

const DAY_NUMBERS = { mon: 1, tue: 2, wed: 3, thu: 4, fri: 5, sat: 6, sun: 7 }

export function decideNaively(given: Case): { granted: boolean; reason: Reason; waived?: Reason } {
  const { fob, read, situation } = given
  if (!fob) return { granted: false, reason: 'unknown-credential' }
  if (fob.status !== 'live' && fob.status !== 'suspicious') return { granted: false, reason: fob.status }

  const isKnownToDoor = fob.grants.some((grant) => grant.doorId === given.door.doorId)
  if (read.direction === 'out' && !isKnownToDoor) return { granted: false, reason: 'no-access' }

  const [first] = obstaclesTo(given, fob)
  if (first && read.direction === 'in') return { granted: false, reason: first }

  const isSoftPassback =
    read.direction === 'in' && situation.zone?.antiPassback === 'soft' && situation.zone.alreadyInside
  const waived = first ?? (isSoftPassback ? 'anti-passback' : undefined)
  return { granted: true, reason: 'granted', ...(waived && { waived }) }
}

function obstaclesTo({ site, door, read, situation }: Case, fob: CredentialRules): Reason[] {
  const now = Temporal.Instant.fromEpochMilliseconds(read.atMs).toZonedDateTimeISO(site.timeZone)
  const isOpen = (timeProfileId: string | null): boolean =>
    timeProfileId === null || isWithinProfile(site, timeProfileId, now.toPlainDateTime())

  const dates = [fob.validity, fob.holderValidity]
  const here = fob.grants.filter((grant) => grant.doorId === door.doorId)
  const hereAndNow = here.filter((grant) => isOpen(grant.timeProfileId) && isOpen(fob.timeProfileId))
  const getsPastLockdown = hereAndNow.some(
    (grant) => grant.passesLockdown || (grant.home && situation.lockdown === 'residents-may-go-home'),
  )
  // A PIN and a zone's limits are for coming in. On the way out there is nothing of theirs to waive.
  const isEntry = read.direction === 'in'
  const zone = isEntry ? situation.zone : undefined

  const checks: [Reason, boolean | undefined][] = [
    ['not-yet-valid', dates.some((it) => it?.validFrom && !hasCome(startOf(it.validFrom), now))],
    ['expired', dates.some((it) => it?.validTo && hasCome(endOf(it.validTo), now))],
    ['no-access', here.length === 0],
    ['outside-time-profile', hereAndNow.length === 0],
    ['lockdown', situation.lockdown !== undefined && !getsPastLockdown],
    ['wrong-pin', isEntry && door.requiresPin && (!fob.pinDigest || read.pinDigest !== fob.pinDigest)],
    ['anti-passback', zone?.antiPassback === 'hard' && zone.alreadyInside],
    ['zone-full', zone?.full && !zone.alreadyInside],
  ]
  return checks.filter(([, applies]) => applies).map(([reason]) => reason)
}

function startOf(date: string): Temporal.PlainDateTime {
  return Temporal.PlainDateTime.from(date)
}

function endOf(date: string): Temporal.PlainDateTime {
  return date.includes('T') ? startOf(date) : startOf(date).add({ days: 1 })
}

/** The wall clock is past that time, or was before it went back. */
function hasCome(time: Temporal.PlainDateTime, now: Temporal.ZonedDateTime): boolean {
  return (
    Temporal.PlainDateTime.compare(now.toPlainDateTime(), time) >= 0 ||
    Temporal.ZonedDateTime.compare(now, time.toZonedDateTime(now.timeZoneId)) >= 0
  )
}

function isWithinProfile(site: Case['site'], timeProfileId: string, now: Temporal.PlainDateTime): boolean {
  const periods = site.timeProfiles.find((it) => it.timeProfileId === timeProfileId)?.periods ?? []
  const today = now.toPlainDate()
  return periods.some(({ days, start, end }) =>
    [today.subtract({ days: 1 }), today].some((date) => {
      if (!days.some((day) => DAY_NUMBERS[day] === date.dayOfWeek)) return false
      const opens = timeOn(date, start)
      const closes = timeOn(end > start ? date : date.add({ days: 1 }), end)
      return (
        Temporal.PlainDateTime.compare(opens, now) <= 0 && Temporal.PlainDateTime.compare(now, closes) < 0
      )
    }),
  )
}

function timeOn(date: Temporal.PlainDate, time: string): Temporal.PlainDateTime {
  return time === '24:00' ? date.add({ days: 1 }).toPlainDateTime() : date.toPlainDateTime(time)
}
