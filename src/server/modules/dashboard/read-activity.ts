import { and, desc, eq, gte, lt, ne, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Activity, dashboardApi, Span } from '#contracts/dashboard.ts'
import { DEFAULT_TIME_ZONE, localDateAt } from '#domain/time/time-zones.ts'
import { instantOf } from '#domain/time/wall-clock.ts'
import { DAY_MS, HOUR_MS } from '#platform/clock.ts'
import type { Context } from '#platform/http/handler.ts'
import { referencedRow } from '#platform/records/references.ts'
import { readHour } from '#schema/activity.ts'
import { door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'

const PERIODS: Record<Span, number> = { day: 24, week: 7, month: 30 }
const DOORS_LISTED = 5
const TOTAL = sql<number>`sum(${readHour.count})::int`

const wholeHour = (ms: number): string => new Date(ms - (ms % HOUR_MS)).toISOString()

/** Counts are by the hour in UTC, so where a clock is half an hour off that, a day begins at 23:30. */
function periodsOf(span: Span, now: string, timeZone: string): { from: string; to: string }[] {
  const today = Date.parse(localDateAt(now, timeZone))
  function startOf(step: number): string {
    if (span === 'day') return wholeHour(Date.parse(now) + step * HOUR_MS)
    const date = new Date(today + step * DAY_MS).toISOString().slice(0, 10)
    return wholeHour(Date.parse(instantOf(date, timeZone)))
  }
  const steps = Array.from({ length: PERIODS[span] }, (_, index) => index + 1 - PERIODS[span])
  return steps.map((step) => ({ from: startOf(step), to: startOf(step + 1) }))
}

export async function readActivity(
  context: Context,
  { span, siteId }: ParsedInputOf<typeof dashboardApi.activity>,
): Promise<Activity> {
  const { db, now, guest } = context
  const site = siteId ? await referencedRow(context, area, siteId, 'siteId') : undefined
  const timeZone = site?.timeZone ?? DEFAULT_TIME_ZONE
  const periods = periodsOf(span, now, timeZone)
  const isCounted = and(
    gte(readHour.hour, periods[0]?.from ?? now),
    lt(readHour.hour, periods.at(-1)?.to ?? now),
    siteId ? eq(readHour.siteId, siteId) : undefined,
  )

  const isGranted = sql<boolean>`${readHour.reason} = 'granted'`
  const hours = await db
    .select({ hour: readHour.hour, isGranted, count: TOTAL })
    .from(readHour)
    .where(isCounted)
    .groupBy(readHour.hour, isGranted)
  const countIn = ({ from, to }: { from: string; to: string }, granted: boolean): number =>
    hours.reduce(
      (sum, it) => sum + (it.isGranted === granted && it.hour >= from && it.hour < to ? it.count : 0),
      0,
    )

  const busiestDoors = await db
    .select({ doorId: door.doorId, name: door.name, areaName: area.fullName, count: TOTAL })
    .from(readHour)
    .innerJoin(door, eq(door.doorId, readHour.doorId))
    .innerJoin(area, eq(area.areaId, door.areaId))
    .where(and(isCounted, isGranted))
    .groupBy(door.doorId, door.name, area.fullName)
    .orderBy(desc(TOTAL), door.doorId)
    .limit(DOORS_LISTED)
  const refusals = await db
    .select({ reason: readHour.reason, count: TOTAL })
    .from(readHour)
    .where(and(isCounted, ne(readHour.reason, 'granted')))
    .groupBy(readHour.reason)
    .orderBy(desc(TOTAL), readHour.reason)

  return {
    timeZone,
    isWithheld: guest?.residents === 'hidden',
    periods: periods.map((it) => ({ ...it, granted: countIn(it, true), refused: countIn(it, false) })),
    busiestDoors,
    refusals,
  }
}
