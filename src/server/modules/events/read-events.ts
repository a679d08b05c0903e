import { and, asc, desc, eq, getTableColumns, gt, lte, max, type SQL, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type DoorEvent, type eventApi, LIVE_LOG_LENGTH } from '#contracts/events.ts'
import { gapsIn } from '#domain/events/sequence-ranges.ts'
import { flatRows } from '#platform/database/flat-rows.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid, notFound, only } from '#platform/errors.ts'
import { type EventDetails, event } from '#schema/by-hand/event.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { journal } from '#schema/events.ts'
import { controller } from '#schema/hardware.ts'
import { asTimestamp, conditionFor, raisedPriority, showsHolder } from './filters.ts'

/** Counting further would cost more than the page does. */
const COUNT_CAP = 10_000

type Query = ParsedInputOf<typeof eventApi.list>

/** Of a row of `event`. */
export const siteIsGone = sql<boolean>`not exists (select from area where area.area_id = "event".site_id)`

/** Marking what was raised costs a look-up for each row, which exports and reports have no use for. */
function columnsFor(work: ClientWork, { isMarked = false } = {}) {
  const alarmPriority = isMarked ? raisedPriority : event.alarmPriority
  return { ...getTableColumns(event), alarmPriority, showsHolder: showsHolder(work), siteIsGone }
}

type Row = typeof event.$inferSelect & { showsHolder: boolean; siteIsGone: boolean }

function present({
  clientId: _client,
  commandId: _command,
  showsHolder,
  details: all,
  ...row
}: Row): DoorEvent {
  const details: EventDetails | null = showsHolder ? all : null
  return {
    ...row,
    ...(!showsHolder && { fobId: null, personId: null, doorUnlockInvitationId: null }),
    holderIsHidden: !showsHolder,
    keycode: details?.keycode ?? null,
    numberPlate: details?.numberPlate ?? null,
    fobName: details?.fobName ?? null,
    personName: details?.personName ?? null,
    homeName: details?.homeName ?? null,
    invitationName: details?.invitationName ?? null,
    note: details?.note ?? null,
  }
}

function isBefore(cursor: string): SQL {
  const [, ms, eventId] = /^(\d{1,14})-(\d{1,16})$/.exec(cursor) ?? []
  if (!ms || !eventId) throw invalid('cursor', 'Cursor is not one that this list gave out')
  const at = asTimestamp(new Date(Number(ms)).toISOString())
  // The first half lets the indexes that end at the time be used.
  return sql`${event.dateTime} <= ${at} and (${event.dateTime}, ${event.eventId}) < (${at}, ${eventId})`
}

/** Some of the events that meet a condition, in order of time. */
export async function readInOrder(
  work: ClientWork,
  condition: SQL | undefined,
  {
    isNewestFirst,
    limit = Number.MAX_SAFE_INTEGER,
    offset = 0,
    isMarked,
  }: { isNewestFirst: boolean; limit?: number; offset?: number; isMarked?: boolean },
): Promise<DoorEvent[]> {
  const order = isNewestFirst ? desc : asc
  const select = work.db
    .select(columnsFor(work, { isMarked }))
    .from(event)
    .where(condition)
    .orderBy(order(event.dateTime), order(event.eventId))
    .limit(limit)
    .offset(offset)
  return (await flatRows(work.db, select.$dynamic())).map(present)
}

type EventPage = Pick<OutputOf<typeof eventApi.list>, 'datums' | 'nextCursor'>

async function readPage(
  work: ClientWork,
  query: Query,
  condition: SQL | undefined,
  { isMarked = false } = {},
): Promise<EventPage> {
  const isWanted = and(condition, query.cursor ? isBefore(query.cursor) : undefined)
  const rows = await readInOrder(work, isWanted, { isNewestFirst: true, limit: query.per_page + 1, isMarked })
  const datums = rows.slice(0, query.per_page)
  const last = rows.length > query.per_page ? datums.at(-1) : undefined
  return { datums, nextCursor: last ? `${Date.parse(last.dateTime)}-${last.eventId}` : null }
}

/** For an export, which has no use for the count of what is still to come. */
export async function listUncounted(
  work: ClientWork,
  query: Query,
): Promise<EventPage & { totalCount: number }> {
  const page = await readPage(work, query, await conditionFor(work, query))
  return { ...page, totalCount: page.datums.length }
}

export async function listEvents(work: ClientWork, query: Query): Promise<OutputOf<typeof eventApi.list>> {
  const { db } = work
  const condition = await conditionFor(work, query)
  const page = await readPage(work, query, condition, { isMarked: true })
  const matches = db
    .select({ one: sql`1`.as('one') })
    .from(event)
    .where(condition)
    // In no order, it would gather all the oldest month's matches from the index before it read one.
    .orderBy(desc(event.dateTime))
    .limit(COUNT_CAP + 1)
    .as('matches')
  const count =
    page.nextCursor || query.cursor
      ? only(await db.select({ count: sql<number>`count(*)::int` }).from(matches)).count
      : page.datums.length
  return { ...page, totalCount: Math.min(count, COUNT_CAP), countIsCapped: count > COUNT_CAP }
}

export async function readLog(
  work: ClientWork,
  { after, ...filters }: ParsedInputOf<typeof eventApi.log>,
): Promise<OutputOf<typeof eventApi.log>> {
  const { db } = work
  const { latestEventId } = only(await db.select({ latestEventId: max(event.eventId) }).from(event))
  if (latestEventId === null) return { datums: [], latestEventId }

  const condition = await conditionFor(work, filters)
  const rows = await db
    .select(columnsFor(work, { isMarked: true }))
    .from(event)
    .where(and(condition, lte(event.eventId, latestEventId), after ? gt(event.eventId, after) : undefined))
    // The filters' indexes are in order of time. By id, a rare filter would read all of history.
    .orderBy(condition && !after ? desc(event.dateTime) : desc(event.eventId))
    .limit(LIVE_LOG_LENGTH)
  return { datums: rows.map(present).toSorted((a, b) => b.eventId - a.eventId), latestEventId }
}

export async function readEvent(work: ClientWork, { eventId }: { eventId: number }): Promise<DoorEvent> {
  const [row] = await work.db
    .select(columnsFor(work, { isMarked: true }))
    .from(event)
    .where(eq(event.eventId, eventId))
  if (!row) throw notFound('event')
  return present(row)
}

/** By id. Their times say which partitions hold them. */
export async function readEvents(
  work: ClientWork,
  keys: readonly Pick<DoorEvent, 'eventId' | 'dateTime'>[],
): Promise<Map<number, DoorEvent>> {
  if (keys.length === 0) return new Map()
  const ids = sql`${sql.param(keys.map((it) => it.eventId))}::bigint[]`
  const times = keys.map((it) => it.dateTime).toSorted()
  const rows = await work.db
    .select(columnsFor(work))
    .from(event)
    .where(sql`${event.eventId} = any(${ids}) and ${event.dateTime} between ${times[0]} and ${times.at(-1)}`)
  return new Map(rows.map((row) => [row.eventId, present(row)]))
}

export async function findEventOfCommand(
  work: ClientWork,
  commandId: string,
): Promise<DoorEvent | undefined> {
  const [row] = await work.db.select(columnsFor(work)).from(event).where(eq(event.commandId, commandId))
  return row && present(row)
}

export async function listGaps({ db }: ClientWork): Promise<OutputOf<typeof eventApi.gaps>> {
  const deviceName = sql<string>`coalesce(${commDevice.name}, ${controller.name})`
  const journals = await db
    .select({ siteId: journal.siteId, deviceName, received: journal.received })
    .from(journal)
    .leftJoin(commDevice, eq(commDevice.commDeviceId, journal.deviceId))
    .leftJoin(controller, eq(controller.controllerId, journal.deviceId))
    .where(sql`jsonb_array_length(${journal.received}) > 1 and ${deviceName} is not null`)
    .orderBy(deviceName)
  return {
    datums: journals.flatMap(({ received, ...device }) =>
      gapsIn(received).map(([from, to]) => ({ ...device, from, to })),
    ),
  }
}
