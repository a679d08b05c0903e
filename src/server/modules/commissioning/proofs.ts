import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { DoorProof } from '#contracts/commissioning.ts'
import { type DoorCheck, isProved, PROVED_BY } from '#domain/hardware/commissioning.ts'
import type { InputFunction } from '#domain/hardware/wiring.ts'
import { someOf } from '#domain/words.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import { commissioning, doorRewiring } from '#schema/commissioning.ts'
import { controller, door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'

export type Attempt = typeof commissioning.$inferSelect

/**
 * The first event that proves a check. It must both happen and arrive after the start and the door's last change, so
 * that neither a backlog nor a fast clock can bring in an old one. One from a clock that was wrong could be of any age.
 */
function firstProof(check: DoorCheck, startedAt: string | undefined): SQL<string | null> {
  if (!startedAt) return sql<null>`null`
  const since = sql`greatest(${startedAt}::timestamptz, ${doorRewiring.changedAt})`
  const isWayIn = check === 'read' ? sql`direction is distinct from 'out'` : sql`true`
  return sql`(
    select date_time from event
    where event.door_id = ${door.doorId} and event_type = ${PROVED_BY[check]} and ${isWayIn}
      and date_time > ${since} and received_at > ${since} and not clock_wrong
    order by date_time limit 1)`.mapWith(commissioning.startedAt)
}

function hasInput(inputFunction: InputFunction): SQL<boolean> {
  return sql`exists (select from input where input.door_id = ${door.doorId} and function = ${inputFunction})`
}

/**
 * The doors of a comm device that the caller has been seen to reach. Site limits are lifted because they hide
 * residents' reads from an installer, and all that comes back of a read is its time.
 */
export async function loadProofs(
  work: ClientWork,
  commDeviceId: string,
  attempt: Attempt | undefined,
): Promise<DoorProof[]> {
  const rows = await work.wholeClient(({ db }) =>
    db
      .select({
        doorId: door.doorId,
        name: door.name,
        areaName: area.fullName,
        controllerName: controller.name,
        rewiredAt: doorRewiring.changedAt,
        readAt: firstProof('read', attempt?.startedAt),
        exitAt: firstProof('exit-button', attempt?.startedAt),
        contactAt: firstProof('contact', attempt?.startedAt),
        hasExitButton: hasInput('exit-button'),
        hasContact: hasInput('door-contact'),
      })
      .from(door)
      .innerJoin(
        controller,
        and(eq(controller.controllerId, door.controllerId), eq(controller.commDeviceId, commDeviceId)),
      )
      .innerJoin(area, eq(area.areaId, door.areaId))
      .leftJoin(doorRewiring, eq(doorRewiring.doorId, door.doorId))
      .orderBy(naturalOrder(area.fullName), naturalOrder(door.name)),
  )

  return rows.map(({ rewiredAt, readAt, exitAt, contactAt, hasExitButton, hasContact, ...names }) => {
    const changedAt = attempt && rewiredAt && rewiredAt > attempt.startedAt ? rewiredAt : null
    const result = (check: DoorCheck, provedAt: string | null, isOnRecord: boolean) => {
      const mayBeAbsent = !isOnRecord && provedAt === null
      const said = attempt?.notFitted.find((it) => it.doorId === names.doorId && it.check === check)
      const isStillSaid = said !== undefined && said.at > (changedAt ?? '')
      return { provedAt, notFitted: mayBeAbsent && isStillSaid, mayBeAbsent }
    }
    const checks = {
      read: result('read', readAt, true),
      'exit-button': result('exit-button', exitAt, hasExitButton),
      contact: result('contact', contactAt, hasContact),
    }
    return { ...names, changedAt, checks }
  })
}

export function requireProved(doors: readonly DoorProof[]): void {
  if (doors.length === 0) throw conflict('This comm device serves no doors, so there is nothing to sign off')
  const left = doors.filter((it) => !isProved(it)).map((it) => it.name)
  if (left.length === 0) return
  const list = someOf(left)
  throw conflict(`Every door must be proved first. Still to prove: ${list}`)
}
