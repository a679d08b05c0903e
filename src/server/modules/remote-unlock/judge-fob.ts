import { eq } from 'drizzle-orm'
import { decide, prepareCredential, type Timetable } from '#domain/access/decide.ts'
import { covers, strictestOf } from '#domain/access/lockdown.ts'
import { zoneSituation } from '#domain/access/presence.ts'
import type { Direction, Reason, Situation } from '#domain/access/rules.ts'
import {
  credentialRulesOf,
  type LoadedFob,
  loadFobs,
  loadLockdownsInForce,
  loadZone,
} from '#modules/access/index.ts'
import { addMs } from '#platform/clock.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { door } from '#schema/hardware.ts'
import { digestOfAttempt } from './pins.ts'
import { loadTimetables } from './timetables.ts'
import { doorsOnline } from './unlock.ts'
import type { DoorRow, Verdict } from './verdict.ts'

/** A passage is stamped by its agent's clock, which may be a little ahead. */
const AGENTS_LEAD_MS = 5000

interface DoorOfFob {
  door: DoorRow
  /** Leaving out PINs, zones and lockdown. */
  reason: Reason
  /** It is on the holder's way home. */
  isHome: boolean
}

async function loadFob(work: ClientWork, fobId: string): Promise<LoadedFob> {
  const loaded = (await loadFobs(work, [fobId])).get(fobId)
  if (!loaded) throw notFound('fob')
  return loaded
}

function credentialAt({ rules, reaches }: LoadedFob, doorId: string) {
  const grants = reaches.filter((it) => it.doorId === doorId)
  return prepareCredential(credentialRulesOf(rules, grants))
}

/**
 * Decides as a reader would, for a fob that no controller holds. A phone cannot show which side of a door it is on, so
 * it is always judged as coming in, PIN and all. Saying "out" only spares someone who is inside a zone that zone's rules.
 */
export async function judgeFob(
  work: ClientWork,
  fobId: string,
  row: DoorRow,
  { direction, pin }: { direction: Direction; pin?: string | null | undefined },
): Promise<Verdict> {
  const loaded = await loadFob(work, fobId)
  const { personId, extraTime } = loaded.rules
  const timetable = (await loadTimetables(work, loaded, [row.siteId]))(row.siteId)
  const way = row.readsOut ? direction : 'in'
  const pinDigest = row.requiresPin && pin ? await digestOfAttempt(work, fobId, row.doorId, pin) : undefined
  const lockdowns = await loadLockdownsInForce(work)
  const zone = row.zoneId
    ? await loadZoneSituation(work, row.zoneId, personId ?? fobId, timetable)
    : undefined
  const { reason, waived } = decide(
    { atMs: Date.parse(work.now), direction: 'in', pinDigest },
    credentialAt(loaded, row.doorId),
    row,
    timetable,
    {
      lockdown: strictestOf(lockdowns.filter((it) => covers(it, row))),
      zone: way === 'out' && zone?.alreadyInside ? undefined : zone,
    },
  )
  return { reason, waived, by: 'A phone', fobId, personId, extraTime, direction: way }
}

/** While one of its doors is offline, somebody may have left unseen, so hard anti-passback acts as soft. */
async function loadZoneSituation(
  work: ClientWork,
  zoneId: string,
  holderId: string,
  timetable: Timetable,
): Promise<Situation['zone']> {
  const at = addMs(work.now, AGENTS_LEAD_MS)
  const { row, enteredAt, occupancy } = await loadZone(work, zoneId, holderId, at, timetable)
  const doors = await work.db.select().from(door).where(eq(door.zoneId, zoneId))
  const isCertain = (await doorsOnline(work, doors)).size === doors.length
  return zoneSituation(row, { alreadyInside: enteredAt !== undefined, occupancy, isCertain })
}

/** Each door that a fob reaches, and what would be said to it coming in. */
export async function doorsOfFob(
  work: ClientWork,
  fobId: string,
  atMs = Date.parse(work.now),
): Promise<DoorOfFob[]> {
  const loaded = await loadFob(work, fobId)
  const doorIds = [...new Set(loaded.reaches.map((it) => it.doorId))]
  const rows = await work.db.select().from(door).where(isAnyOf(door.doorId, doorIds))
  const timetableAt = await loadTimetables(work, loaded, [...new Set(rows.map((it) => it.siteId))])
  return rows.map((row) => {
    const { doorId, siteId } = row
    const credential = credentialAt(loaded, doorId)
    const read = { atMs, direction: 'in' } as const
    const { reason } = decide(read, credential, { doorId, requiresPin: false }, timetableAt(siteId))
    return { door: row, reason, isHome: credential.grants.some((it) => it.home) }
  })
}

export async function isLockedDown(work: ClientWork, row: DoorRow): Promise<boolean> {
  return (await loadLockdownsInForce(work)).some((it) => covers(it, row))
}
