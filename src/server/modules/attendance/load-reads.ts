import { and, eq, gte, isNull, lte, sql } from 'drizzle-orm'
import type { Direction } from '#domain/access/rules.ts'
import type { Passage } from '#domain/attendance/pair-reads.ts'
import type { Reader } from '#modules/reports/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { attendanceCorrection } from '#schema/attendance.ts'

export const EVENTS_IN_CHUNK = 2000
const MOST_READS = 500_000

export interface Read extends Passage {
  doorName: string | null
  eventId: number | null
  correctionId: string | null
}

/** One holder's reads, and the corrections to them that stand. */
export interface Timecard {
  reads: Read[]
  added: Read[]
  ignoredIds: Set<number>
}

interface Wanted {
  doors: readonly { doorId: string; name: string; zoneId: string }[]
  zoneIds: readonly string[]
  from: string
  to: string
  personId: string | undefined
}

type EventRow = { eventId: number; atMs: number; direction: Direction; holderId: string | null }

/** A chunk is so many of a door's events, reads or not, so that its cost has a bound. */
async function readChunk(
  { db }: ClientWork,
  doorId: string,
  { from, to, personId }: Wanted,
  after: EventRow | undefined,
): Promise<EventRow[]> {
  const since = after ? new Date(after.atMs).toISOString() : from
  const { rows } = await db.execute<EventRow>(sql`
    select event_id::float8 as "eventId", (extract(epoch from date_time) * 1000)::float8 as "atMs",
      coalesce(direction, 'in') as direction, case when granted then coalesce(person_id, fob_id) end as "holderId"
    from event
    where door_id = ${doorId} and date_time >= ${since} and date_time <= ${to}
      and (date_time > ${since} or event_id > ${after?.eventId ?? 0}) ${personId ? sql`and person_id = ${personId}` : sql``}
    order by date_time, event_id limit ${EVENTS_IN_CHUNK}`)
  return rows
}

/** By holder. Each chunk is its own transaction, so that other requests get their turn. */
export async function loadTimecards({ transaction }: Reader, wanted: Wanted): Promise<Map<string, Timecard>> {
  const cards = new Map<string, Timecard>()
  function cardOf(holderId: string): Timecard {
    const card = cards.get(holderId) ?? { reads: [], added: [], ignoredIds: new Set() }
    cards.set(holderId, card)
    return card
  }

  let count = 0
  for (const { doorId, name: doorName, zoneId } of wanted.doors) {
    let chunk: EventRow[] = []
    do {
      const after = chunk.at(-1)
      chunk = await transaction((work) => readChunk(work, doorId, wanted, after))
      for (const { holderId, ...read } of chunk) {
        if (holderId) cardOf(holderId).reads.push({ ...read, zoneId, doorName, correctionId: null })
      }
      count += chunk.length
      if (count > MOST_READS) {
        const limit = `This report covers at most ${MOST_READS.toLocaleString('en-GB')} events`
        throw invalid('to', `${limit}. Choose a shorter period, or one zone`)
      }
    } while (chunk.length === EVENTS_IN_CHUNK)
  }

  for (const row of await transaction((work) => loadCorrections(work, wanted))) {
    const { zoneId, at, direction, eventId, correctionId } = row
    const card = cardOf(row.personId ?? row.fobId ?? '')
    if (eventId !== null) card.ignoredIds.add(eventId)
    else card.added.push({ zoneId, atMs: Date.parse(at), direction, doorName: null, eventId, correctionId })
  }
  return cards
}

function loadCorrections({ db }: ClientWork, { zoneIds, from, to, personId }: Wanted) {
  const table = attendanceCorrection
  return db
    .select()
    .from(table)
    .where(
      and(
        isAnyOf(table.zoneId, zoneIds),
        gte(table.at, from),
        lte(table.at, to),
        isNull(table.withdrawnAt),
        personId ? eq(table.personId, personId) : undefined,
      ),
    )
    .orderBy(table.createdAt)
}
