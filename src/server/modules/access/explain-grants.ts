import { isInHours } from '#domain/access/decide.ts'
import { describeDayPeriods } from '#domain/time/holidays.ts'
import { describePeriods, MINUTES_PER_DAY, minuteOfDay, runsOvernight } from '#domain/time/time-profile.ts'
import { holderOf } from './explain-fob.ts'
import { type Finding, failed, note, passed, sentence } from './findings.ts'
import type { Case } from './load-case.ts'
import type { Reach } from './load-rules.ts'

/** For a fob that reaches the door: by which activations, and in which hours. */
export function explainGrants(given: Case): Finding[] {
  const open = given.reaches.filter((reach) => isOpen(given, reach.timeProfileId))
  const shut = given.reaches.filter((reach) => !open.includes(reach))

  const granting = open.map((reach): Finding => {
    const because = `${describeReach(given, reach)} ${describeHours(given, reach.timeProfileId)}`
    return { ...passed(sentence(because)), reason: 'granted', because }
  })
  const outOfHours = shut.map((reach) => {
    const because = `${describeReach(given, reach)} only ${describeHours(given, reach.timeProfileId)}`
    return open.length > 0
      ? note(`${sentence(because)} That does not cover this time, but one grant is enough.`)
      : failed(
          'outside-time-profile',
          because,
          'To let it in at this time, widen that profile or give the grant another.',
        )
  })
  return [...granting, ...outOfHours, ...explainOwnHours(given)]
}

function explainOwnHours(given: Case): Finding[] {
  const { timeProfileId } = given.credential
  if (!timeProfileId) return []
  const limit = `the fob itself works only ${describeHours(given, timeProfileId)}`
  return [
    isOpen(given, timeProfileId)
      ? passed(sentence(`${limit}, which covers this time`))
      : failed(
          'outside-time-profile',
          limit,
          'That narrows every grant. Edit the fob to change or clear its time profile.',
        ),
  ]
}

function isOpen({ read, timetable }: Case, timeProfileId: string | null): boolean {
  return isInHours(timeProfileId, read.atMs, timetable)
}

function describeHours(given: Case, timeProfileId: string | null): string {
  const profile = given.profiles.find((it) => it.timeProfileId === timeProfileId)
  if (!profile) return 'at all hours'
  return `during ${profile.name} (${describePeriods(profile.periods)}${describeHoliday(given, profile)})`
}

/** Names today's holiday, and yesterday's for as long as a period that started then could still be running. */
function describeHoliday({ read, timetable }: Case, profile: Case['profiles'][number]): string {
  if (profile.onHolidays === 'usual') return ''
  const minute = timetable.clock.minuteAt(read.atMs)
  const day = Math.floor(minute / MINUTES_PER_DAY)
  const isStillLastNight = [...profile.periods, ...profile.holidayPeriods].some(
    (period) => runsOvernight(period) && minute % MINUTES_PER_DAY < minuteOfDay(period.end),
  )
  const names = [isStillLastNight && timetable.holidays.nameOn(day - 1), timetable.holidays.nameOn(day)]
  const holidays = [...new Set(names.filter(Boolean))].join(' and ')
  return holidays && `; but ${describeDayPeriods(profile.holidayPeriods)} on ${holidays}`
}

export function memberOf(given: Case, { viaPersonId }: Pick<Reach, 'viaPersonId'>): string {
  return viaPersonId ? holderOf(given) : 'the fob'
}

function describeReach(given: Case, reach: Reach): string {
  const { areas, groups } = given
  const member = memberOf(given, reach)
  const home = reach.areaId && areas.get(reach.areaId)
  if (home) return `${member} is activated to ${home.fullName}, which opens this door on the way home`

  const group = reach.groupId && groups.get(reach.groupId)
  const groupName = group ? `the group ${group.name}` : 'a group that belongs to another site'
  if (reach.doorGroupId) return `${member} is in ${groupName}, which grants a door group that holds this door`
  const wholeArea = reach.grantedAreaId && areas.get(reach.grantedAreaId)
  return `${member} is in ${groupName}, which grants ${wholeArea ? `every door in ${wholeArea.fullName}` : 'this door'}`
}
