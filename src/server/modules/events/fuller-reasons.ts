import { decide, prepareCredential, prepareTimetable, type Timetable } from '#domain/access/decide.ts'
import { type Direction, isBlocked, type Reason } from '#domain/access/rules.ts'
import {
  credentialRulesOf,
  doorRulesOf,
  loadCalendars,
  loadFobs,
  loadTimeProfiles,
} from '#modules/access/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { door } from '#schema/hardware.ts'
import type { Holder } from './holders.ts'
import type { Place } from './places.ts'

/** A read of a fob that the client owns and the door did not know. */
export interface UnknownRead {
  holder: Holder
  place: Place
  dateTime: string
  direction: Direction
}

/** What the server's rules say of such a read. An agent holds only the fobs that concern its doors. */
export type FullerReason = (read: UnknownRead) => Reason

export async function loadFullerReasons(
  work: ClientWork,
  reads: readonly UnknownRead[],
): Promise<FullerReason> {
  const undecided = reads.filter(({ holder }) => !isBlocked(holder.status))
  const decideRead = undecided.length > 0 ? await loadDecider(work, undecided) : undefined
  return (read) => {
    const { status } = read.holder
    return isBlocked(status) ? status : (decideRead?.(read) ?? 'unknown-credential')
  }
}

async function loadDecider(work: ClientWork, reads: readonly UnknownRead[]): Promise<FullerReason> {
  const fobs = await loadFobs(work, [...new Set(reads.map(({ holder }) => holder.fobId))])
  const doorIds = [...new Set(reads.flatMap(({ place }) => place.doorId ?? []))]
  const doorRows = await work.db.select().from(door).where(isAnyOf(door.doorId, doorIds))
  // The door never asked for the PIN, so it cannot have been wrong.
  const doors = new Map(doorRows.map((row) => [row.doorId, { ...doorRulesOf(row), requiresPin: false }]))
  const timeProfiles = await loadTimeProfiles(work)
  const calendars = await loadCalendars(work)
  const timetables = new Map<string, Timetable>()

  return ({ holder, place: { doorId = '', siteId, timeZone }, dateTime, direction }) => {
    const fob = fobs.get(holder.fobId)
    const doorRules = doors.get(doorId)
    if (!fob || !doorRules) return 'unknown-credential'
    const timetable =
      timetables.get(siteId) ?? prepareTimetable({ timeZone, timeProfiles, holidays: calendars.get(siteId) })
    timetables.set(siteId, timetable)
    const reaches = fob.reaches.filter((reach) => reach.doorId === doorId)
    const credential = prepareCredential(credentialRulesOf(fob.rules, reaches))
    return decide({ atMs: Date.parse(dateTime), direction }, credential, doorRules, timetable).reason
  }
}
