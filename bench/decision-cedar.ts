import { type EntityJson, preparsePolicySet, statefulIsAuthorized } from '@cedar-policy/cedar-wasm/nodejs'
import { Temporal } from 'temporal-polyfill'
import type { Period } from '#domain/time/time-profile.ts'
import { type Attempt, type Fob, SITE } from './decision-estate.ts'

// The same rules in Cedar, with every advantage: a handful of policies parsed ahead, one small entity for each
// request, built ahead, and the site's local time worked out for it, as Cedar knows nothing of time zones.

const POLICY_SET = 'doors'
const DAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun']
const DAY = 24 * 60
const WEEK = 7 * DAY
const NEVER = 2 ** 31
const EVERY = '(principal, action, resource)'

export interface LocalAttempt extends Attempt {
  context: { minute: number; minuteOfWeek: number }
}

const minutesIn = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3))
const wallMinute = (time: Temporal.PlainDateTime): number =>
  time.toZonedDateTime('UTC').epochMilliseconds / 60_000

function conditionFor(periods: readonly Period[]): string {
  const spans = periods.flatMap(({ days, start, end }) =>
    days.map((day) => {
      const from = DAYS.indexOf(day) * DAY + minutesIn(start)
      const until = DAYS.indexOf(day) * DAY + minutesIn(end) + (end <= start ? DAY : 0)
      return until > WEEK
        ? `context.minuteOfWeek >= ${from} || context.minuteOfWeek < ${until - WEEK}`
        : `context.minuteOfWeek >= ${from} && context.minuteOfWeek < ${until}`
    }),
  )
  return spans.map((span) => `(${span})`).join(' || ')
}

function policies(): string {
  const byProfile = SITE.timeProfiles.flatMap(({ periods }, index) => [
    `permit ${EVERY} when { principal.doors${index}.contains(resource) } when { ${conditionFor(periods)} };`,
    `forbid ${EVERY} when { principal.profile == ${index} } unless { ${conditionFor(periods)} };`,
  ])
  return [
    `permit ${EVERY} when { principal.doors.contains(resource) };`,
    `forbid ${EVERY} when { ["lost", "stolen", "disabled"].contains(principal.status) };`,
    `forbid ${EVERY} when { context.minute < principal.from || context.minute >= principal.until };`,
    ...byProfile,
  ].join('\n')
}

function entityOf({ keycode, status, validity, holderValidity, timeProfileId, grants }: Fob): EntityJson {
  const doorsDuring = (profileId: string | null) =>
    grants
      .filter((it) => it.timeProfileId === profileId)
      .map((it) => ({ __entity: { type: 'Door', id: it.doorId } }))
  const minuteOf = (date: string): number => wallMinute(Temporal.PlainDateTime.from(date))
  const starts = [validity, holderValidity].flatMap((it) => it?.validFrom ?? [])
  const ends = [validity, holderValidity].flatMap((it) => it?.validTo ?? [])
  return {
    uid: { type: 'Fob', id: keycode },
    parents: [],
    attrs: {
      status,
      from: Math.max(0, ...starts.map(minuteOf)),
      until: Math.min(NEVER, ...ends.map((end) => minuteOf(end) + (end.includes('T') ? 0 : DAY))),
      profile: SITE.timeProfiles.findIndex((it) => it.timeProfileId === timeProfileId),
      doors: doorsDuring(null),
      ...Object.fromEntries(
        SITE.timeProfiles.map((it, index) => [`doors${index}`, doorsDuring(it.timeProfileId)]),
      ),
    },
  }
}

export function withLocalTime(attempt: Attempt): LocalAttempt {
  const time = Temporal.Instant.fromEpochMilliseconds(attempt.atMs)
    .toZonedDateTimeISO(SITE.timeZone)
    .toPlainDateTime()
  const minuteOfWeek = (time.dayOfWeek - 1) * DAY + time.hour * 60 + time.minute
  return { ...attempt, context: { minute: Math.floor(wallMinute(time)), minuteOfWeek } }
}

export function prepareCedar(fobs: readonly Fob[]): (attempt: LocalAttempt) => boolean {
  const parsed = preparsePolicySet(POLICY_SET, { staticPolicies: policies() })
  if (parsed.type === 'failure') throw new Error(`Cedar refused the policies: ${parsed.errors[0]?.message}`)
  const byKeycode = new Map(fobs.map((fob) => [fob.keycode, entityOf(fob)]))

  return ({ keycode, doorNumber, context }) => {
    const entity = byKeycode.get(keycode)
    if (!entity) return false
    const answer = statefulIsAuthorized({
      principal: entity.uid,
      action: { type: 'Action', id: 'enter' },
      resource: { type: 'Door', id: SITE.doors[doorNumber - 1]?.doorId ?? '' },
      context,
      entities: [entity],
      preparsedPolicySetId: POLICY_SET,
    })
    if (answer.type === 'failure' || answer.response.diagnostics.errors.length > 0)
      throw new Error(`Cedar could not decide: ${JSON.stringify(answer)}`)
    return answer.response.decision === 'allow'
  }
}
