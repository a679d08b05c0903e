import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { type HeldController, HOLD_STATES, type HoldState, type restoreApi } from '#contracts/recovery.ts'
import { type Effect, type LockdownChange, RULE_CHANGES } from '#domain/access/compare-lists.ts'
import { amountOf } from '#domain/words.ts'
import { isAnyOf, naturalOrder, textArray } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { controllerState } from '#schema/fleet.ts'
import { controller, door } from '#schema/hardware.ts'
import { listHold as hold } from '#schema/recovery.ts'
import { area } from '#schema/sites.ts'
import { SETTLED } from './read-differences.ts'

const OPEN_DIFFERENCES = sql`list_difference difference
  where difference.controller_id = list_hold.controller_id and ${SETTLED} is null`

const STATE = sql<HoldState>`case
  when list_hold.reported_at is null then 'unreported'
  when list_hold.fob_count is null then 'without-list'
  when lockdown_changes <> '[]' then 'lockdown'
  when stray_count > 0 or rule_changes <> '{}' or exists (select from ${OPEN_DIFFERENCES}) then 'differs'
  else 'same' end`

const countWith = (effect: Effect): SQL<number> =>
  sql`(select count(*)::int from ${OPEN_DIFFERENCES} and effect = ${effect})`

export function selectHolds(db: Db) {
  return db
    .select({
      controllerId: hold.controllerId,
      controllerName: controller.name,
      clientId: hold.clientId,
      clientName: client.name,
      siteId: hold.siteId,
      siteName: area.name,
      state: STATE,
      online: sql<boolean>`${controllerState.online} is true`,
      reportedAt: hold.reportedAt,
      strayCount: hold.strayCount,
      lockdownChanges: hold.lockdownChanges,
      ruleChanges: hold.ruleChanges,
      regain: countWith('regain'),
      lose: countWith('lose'),
      alter: countWith('alter'),
      totalCount: sql<number>`(count(*) over ())::int`,
    })
    .from(hold)
    .innerJoin(controller, eq(controller.controllerId, hold.controllerId))
    .innerJoin(client, eq(client.clientId, hold.clientId))
    .innerJoin(area, eq(area.areaId, hold.siteId))
    .leftJoin(controllerState, eq(controllerState.controllerId, hold.controllerId))
    .$dynamic()
}
export type HoldRow = Awaited<ReturnType<typeof selectHolds>>[number]

function describeLockdown({ held, restored }: LockdownChange, name: string): string {
  if (!restored) return `The lockdown of ${name} would end`
  if (!held) return `${name} would be locked down again`
  return `The lockdown of ${name} would ${restored === 'everyone' ? 'stop' : 'start'} letting residents go home`
}

function describe(row: HoldRow, doorNames: ReadonlyMap<string, string>): string[] {
  const { state, regain, lose, alter, strayCount } = row
  if (state === 'unreported') return ['Nothing is known of its list yet']
  if (state === 'without-list') return ['It has no list, so it admits nobody and nothing can be compared']
  const fobs = (count: number, would: string): string | false =>
    count > 0 && `${amountOf(count, 'fob')} would ${would}`
  return [
    ...row.lockdownChanges.map((it) => describeLockdown(it, doorNames.get(it.doorId) ?? 'a deleted door')),
    fobs(regain, 'regain access'),
    fobs(lose, 'lose access'),
    fobs(alter, 'change in other ways'),
    strayCount > 0 &&
      `Its agent would forget ${strayCount === 1 ? 'a controller' : `${strayCount} controllers`} that it was given since the backup`,
    ...row.ruleChanges.map((it) => RULE_CHANGES[it]),
  ].filter((sentence) => sentence !== false)
}

export function listHolds(
  { platform }: WaitingContext,
  { query, state, sort, page, per_page }: ParsedInputOf<typeof restoreApi.controllers>,
): Promise<Page<HeldController>> {
  const byState = sql`array_position(${textArray(HOLD_STATES)}, ${STATE})`
  const byPlace = [client.name, area.name, controller.name].map(naturalOrder)
  const keys = [...(sort.endsWith('state') ? [byState] : []), ...byPlace, hold.controllerId]
  const direction = sql.raw(sort.startsWith('-') ? 'desc' : 'asc')

  return platform.transactions.readAcrossClients('recovery', async (db) => {
    const matching = and(searchIn(query, controller.name, area.name, client.name), state && eq(STATE, state))
    const rows = await selectHolds(db)
      .where(matching)
      .orderBy(...keys.map((key) => sql`${key} ${direction}`))
      .limit(per_page)
      .offset((page - 1) * per_page)
    const doorIds = rows.flatMap((row) => row.lockdownChanges.map((it) => it.doorId))
    const doors = await db.select().from(door).where(isAnyOf(door.doorId, doorIds))
    const doorNames = new Map(doors.map((it) => [it.doorId, it.name]))
    const [counted] = rows.length > 0 || page === 1 ? rows : await selectHolds(db).where(matching).limit(1)
    return {
      datums: rows.map((row) => {
        const { controllerId, controllerName, clientId, clientName, siteName, online, reportedAt } = row
        const place = { controllerId, controllerName, clientId, clientName, siteName }
        return { ...place, state: row.state, online, reportedAt, changes: describe(row, doorNames) }
      }),
      totalCount: counted?.totalCount ?? 0,
    }
  })
}
