import { and, desc, eq, gt, gte, lt, type SQL, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type DoorEvent, type eventApi, LIVE_LOG_LENGTH } from '#contracts/events.ts'
import { gapsIn } from '#domain/events/sequence-ranges.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid, notFound, only } from '#platform/errors.ts'
import { type Filter, searchIn, whether } from '#platform/records/list.ts'
import { event } from '#schema/by-hand/event.ts'
import { journal } from '#schema/events.ts'
import { commDevice, controller } from '#schema/hardware.ts'

/** Counting further would cost more than the page does. */
const COUNT_CAP = 10_000

type Query = ParsedInputOf<typeof eventApi.list>

const SEARCHED = [
  event.doorName,
  event.areaName,
  event.controllerName,
  ...['keycode', 'numberPlate', 'fobName', 'personName', 'homeName'].map(
    (key) => sql`${event.details} ->> ${key}`,
  ),
]

function present({
  clientId: _client,
  commandId: _command,
  details,
  ...row
}: typeof event.$inferSelect): DoorEvent {
  return {
    ...row,
    keycode: details?.keycode ?? null,
    numberPlate: details?.numberPlate ?? null,
    fobName: details?.fobName ?? null,
    personName: details?.personName ?? null,
    homeName: details?.homeName ?? null,
    note: details?.note ?? null,
  }
}

function conditionFor(query: Query): SQL | undefined {
  const filters: Filter[] = [
    searchIn(query.query, ...SEARCHED),
    query.doorId && eq(event.doorId, query.doorId),
    query.controllerId && eq(event.controllerId, query.controllerId),
    query.siteId && eq(event.siteId, query.siteId),
    query.fobId && eq(event.fobId, query.fobId),
    query.personId && eq(event.personId, query.personId),
    query.eventType && eq(event.eventType, query.eventType),
    query.granted !== undefined && eq(event.granted, query.granted),
    whether(query.raised, sql`${event.alarmPriority} > 0`),
    query.from && gte(event.dateTime, asTimestamp(query.from)),
    query.to && lt(event.dateTime, asTimestamp(query.to)),
  ]
  return and(...filters.filter((filter) => typeof filter === 'object'))
}

/** ISO 8601 has a year 0 and offsets of 23 hours, and PostgreSQL reads neither. */
function asTimestamp(instant: string): SQL {
  return sql`to_timestamp(${Date.parse(instant) / 1000})`
}

function isBefore(cursor: string): SQL {
  const [, ms, eventId] = /^(\d{1,14})-(\d{1,16})$/.exec(cursor) ?? []
  if (!ms || !eventId) throw invalid('cursor', 'Cursor is not one that this list gave out')
  const at = asTimestamp(new Date(Number(ms)).toISOString())
  // The first half lets the indexes that end at the time be used.
  return sql`${event.dateTime} <= ${at} and (${event.dateTime}, ${event.eventId}) < (${at}, ${eventId})`
}

export async function listEvents({ db }: ClientWork, query: Query): Promise<OutputOf<typeof eventApi.list>> {
  const condition = conditionFor(query)
  const rows = await db
    .select()
    .from(event)
    .where(and(condition, query.cursor ? isBefore(query.cursor) : undefined))
    .orderBy(desc(event.dateTime), desc(event.eventId))
    .limit(query.per_page + 1)
  const datums = rows.slice(0, query.per_page).map(present)
  const last = rows.length > query.per_page ? datums.at(-1) : undefined

  const matches = db
    .select({ one: sql`1`.as('one') })
    .from(event)
    .where(condition)
    .limit(COUNT_CAP + 1)
    .as('matches')
  const count =
    last || query.cursor
      ? only(await db.select({ count: sql<number>`count(*)::int` }).from(matches)).count
      : datums.length
  return {
    datums,
    totalCount: Math.min(count, COUNT_CAP),
    countIsCapped: count > COUNT_CAP,
    nextCursor: last ? `${Date.parse(last.dateTime)}-${last.eventId}` : null,
  }
}

export async function readLog(
  { db }: ClientWork,
  { after }: { after?: number },
): Promise<{ datums: DoorEvent[] }> {
  const rows = await db
    .select()
    .from(event)
    .where(after ? gt(event.eventId, after) : undefined)
    .orderBy(desc(event.eventId))
    .limit(LIVE_LOG_LENGTH)
  return { datums: rows.map(present) }
}

export async function readEvent({ db }: ClientWork, { eventId }: { eventId: number }): Promise<DoorEvent> {
  const [row] = await db.select().from(event).where(eq(event.eventId, eventId))
  if (!row) throw notFound('event')
  return present(row)
}

export async function findEventOfCommand(
  { db }: ClientWork,
  commandId: string,
): Promise<DoorEvent | undefined> {
  const [row] = await db.select().from(event).where(eq(event.commandId, commandId))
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
