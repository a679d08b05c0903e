import { eq, sql } from 'drizzle-orm'
import type { ReportedFob, ReportedRead } from '#contracts/fob-reports.ts'
import { FOB_STATUS_LABELS, REASON_LABELS } from '#domain/access/rules.ts'
import { DIRECTION_LABELS } from '#domain/hardware/wiring-words.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { ofHome } from '#modules/credentials/index.ts'
import { siteIsGone } from '#modules/events/index.ts'
import { asInstant, isAnyOf, uuidArray } from '#platform/database/columns.ts'
import { planned } from '#platform/database/planned.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import { area } from '#schema/sites.ts'
import { type Column, column, dateColumn } from './fob-report.ts'
import { isReadAt } from './search.ts'

/** Each with its fob as it is now. One that has been deleted since it was found is left out. */
export async function withFobs<Found extends { fobId: string }>(
  { db }: ClientWork,
  found: readonly Found[],
): Promise<[Found, ReportedFob][]> {
  const rows = await planned(
    db
      .select({
        fobId: fob.fobId,
        fobName: fob.name,
        status: fob.status,
        personId: fob.personId,
        personName: person.name,
        homeAreaId: ofHome(area.areaId),
        homeName: ofHome(area.fullName),
      })
      .from(fob)
      .leftJoin(person, eq(person.personId, fob.personId))
      .where(
        isAnyOf(
          fob.fobId,
          found.map((it) => it.fobId),
        ),
      ),
  )
  const byId = new Map(rows.map((row) => [row.fobId, row]))
  return found.flatMap((it) => {
    const row = byId.get(it.fobId)
    return row ? [[it, row] as [Found, ReportedFob]] : []
  })
}

/** Of a row of `event`. */
export const REPORTED_READ = sql`json_build_object(
  'eventId', event_id, 'dateTime', ${asInstant(sql`date_time`)}, 'timeZone', time_zone, 'doorId', door_id,
  'doorName', door_name, 'areaName', area_name, 'direction', direction, 'granted', granted, 'reason', reason,
  'siteIsGone', ${siteIsGone})`

export interface Sighted {
  fobId: string
  /** Null for a fob that has never been read. */
  readAtMs: number | null
}

/** By fob: the read that it made at that instant, or of several the last to arrive. */
export async function loadReads(
  { db }: ClientWork,
  sightings: readonly Sighted[],
  siteId: string | undefined,
): Promise<Map<string, ReportedRead>> {
  const read = sightings.filter((it) => it.readAtMs !== null)
  if (read.length === 0) return new Map()
  const times = read.map((it) => new Date(it.readAtMs ?? 0).toISOString())
  // Ordered by the negative id, as the planner would otherwise be tempted to walk the primary key.
  const { rows } = await db.execute<{ fobId: string; read: ReportedRead }>(sql`
    select wanted.id as "fobId", (
      select ${REPORTED_READ} from event
      where fob_id = wanted.id and date_time = wanted.at and ${isReadAt(siteId)} order by -event_id limit 1) as read
    from unnest(${uuidArray(read.map((it) => it.fobId))}, ${sql.param(times)}::timestamptz[]) wanted (id, at)`)
  return new Map(rows.map((row) => [row.fobId, row.read]))
}

export const FOB_COLUMNS: Column<ReportedFob>[] = [
  column('Person', 16, (it) => it.personName),
  column('Fob', 12, (it) => it.fobName),
  column('Home', 24, (it) => it.homeName),
  column('Status', 0, (it) => FOB_STATUS_LABELS[it.status]),
]

type WithRead = { lastRead: ReportedRead | null }

export const READ_COLUMNS: Column<WithRead>[] = [
  dateColumn(
    'Last read',
    14,
    ({ lastRead }) => lastRead && formatInstant(lastRead.dateTime, lastRead.timeZone),
  ),
  column('Last read (UTC)', 0, ({ lastRead }) => lastRead?.dateTime ?? null),
  column('Door', 16, ({ lastRead }) => lastRead?.doorName ?? null),
  column("Door's area", 0, ({ lastRead }) => lastRead?.areaName ?? null),
]

export const OUTCOME_COLUMNS: Column<WithRead>[] = [
  column('Direction', 9, ({ lastRead }) =>
    lastRead?.direction ? DIRECTION_LABELS[lastRead.direction] : null,
  ),
  column('Result', 14, ({ lastRead }) => (lastRead?.reason ? REASON_LABELS[lastRead.reason] : null)),
]
