import { formatInstant } from '#domain/time/time-zones.ts'
import { type Finding, failed, note, passed, sentence } from './findings.ts'
import type { Case } from './load-case.ts'
import type { Moment } from './load-moment.ts'

// What turns on the moment: a lockdown, a door that stands unlocked, and who is in its zone.

export function explainLockdown(
  { reaches, timetable }: Case,
  { lockdowns, situation }: Moment,
  stopsIt: boolean,
): Finding[] {
  const [strictest] = lockdowns
  if (!strictest) return []
  const since = formatInstant(strictest.createdAt, timetable.clock.timeZone)
  const because = `a lockdown of ${strictest.placeName}, begun by ${strictest.beganBy} on ${since}, covers this door`
  const letsResidentsIn = situation.lockdown === 'residents-may-go-home'
  if (!stopsIt && reaches.some((reach) => reach.passesLockdown))
    return [passed(`${sentence(because)} A group that grants the door passes lockdown.`)]
  if (!stopsIt && letsResidentsIn && reaches.some((reach) => reach.areaId))
    return [passed(`${sentence(because)} It lets residents go home, and this door is on the way.`)]
  const exceptions = letsResidentsIn ? 'residents on their way home, and groups' : 'groups'
  return [failed('lockdown', because, `Until it ends, only ${exceptions} that pass lockdown get in.`)]
}

export function explainHoldOpen({ isOnHoldOpen }: Moment): Finding[] {
  return isOnHoldOpen
    ? [note('The door is held open on its time profile at this time, so anyone can walk in without a fob.')]
    : []
}

export function explainZone({ read, timetable }: Case, { zone, situation }: Moment): Finding[] {
  if (!zone || read.direction === 'out') return []
  const { row, enteredAt, hasMovedSince, occupancy } = zone
  const remedy = `Forgive them on the zone's page${row.resetTime ? `, or wait for its reset at ${row.resetTime}` : ''}.`
  const findings: Finding[] = []

  if (row.antiPassback !== 'off' && enteredAt) {
    const because = `the holder entered ${row.name} on ${formatInstant(enteredAt, timetable.clock.timeZone)} and has not read out`
    findings.push(
      row.antiPassback === 'hard'
        ? failed('anti-passback', because, remedy)
        : {
            ...note(`${sentence(because)} Anti-passback is soft, so the entry is allowed and logged.`),
            reason: 'anti-passback',
            because,
          },
    )
  } else if (row.antiPassback !== 'off') {
    findings.push(
      hasMovedSince
        ? note(
            `${row.name} has ${row.antiPassback} anti-passback, against a second entry with no read out between. The holder has been through its doors since, so their events tell where they were before.`,
          )
        : passed(`The holder is not counted as inside ${row.name}, so anti-passback does not stop them.`),
    )
  }

  if (situation.zone?.full && !enteredAt) {
    const because = `the zone ${row.name} is at its maximum occupancy of ${row.maxOccupancy}`
    findings.push(
      failed(
        'zone-full',
        because,
        `Someone must leave first. Has anyone left without reading out? ${remedy}`,
      ),
    )
  } else if (row.maxOccupancy !== null) {
    findings.push(
      note(
        `${row.name} takes ${row.maxOccupancy} at most. Of those inside now, ${occupancy} had entered by this time.`,
      ),
    )
  }
  return findings
}
