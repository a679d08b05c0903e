import { eq, getTableColumns, not, type SQL, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { invitationApi } from '#contracts/invitations.ts'
import type { Reason } from '#domain/access/rules.ts'
import { type DoorRow, doorsOfFob } from '#modules/remote-unlock/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { referencedRows } from '#platform/records/references.ts'
import { door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'
import type { InvitationRow, Key } from './invitation-store.ts'

type PlacedDoor = DoorRow & { areaName: string }

const BY_PLACE = [naturalOrder(area.fullName), naturalOrder(door.name)]

function loadDoors({ db }: ClientWork, condition: SQL): Promise<PlacedDoor[]> {
  return db
    .select({ ...getTableColumns(door), areaName: area.fullName })
    .from(door)
    .innerJoin(area, eq(area.areaId, door.areaId))
    .where(condition)
    .orderBy(...BY_PLACE)
}

export function doorsOf(work: ClientWork, { doorUnlockInvitationId }: Key): Promise<PlacedDoor[]> {
  const invited = sql`select door_id from invitation_door where door_unlock_invitation_id = ${doorUnlockInvitationId}`
  return loadDoors(work, sql`${door.doorId} in (${invited})`)
}

/** Checks doors that are being added, and returns their site. */
export async function checkDoors(
  work: ClientWork,
  doorIds: readonly string[],
  siteId?: string,
): Promise<string> {
  const doorWithId = await referencedRows(work, door, doorIds)
  const rows = doorIds.map((doorId) => doorWithId(doorId, 'doorIds'))
  const site = siteId ?? rows[0]?.siteId
  if (!site || rows.some((row) => row.siteId !== site))
    throw invalid('doorIds', 'All the doors of an invitation must be at one site')
  const refusing = rows.find((row) => row.refusesRemoteUnlock)
  if (refusing) throw invalid('doorIds', `${refusing.name} refuses remote unlocks`)
  return site
}

/** Returns what the inviter's right comes to at any of its site's doors. A guest has no PIN, so a resident's stops at those. */
export async function loadLentRight(
  work: ClientWork,
  { inviterFobId }: Pick<InvitationRow, 'inviterFobId'>,
  atMs?: number,
): Promise<(door: DoorRow) => Reason> {
  if (!inviterFobId) return () => 'granted'
  const reached = await doorsOfFob(work, inviterFobId, atMs)
  return ({ doorId, requiresPin }) =>
    requiresPin ? 'no-access' : (reached.find((it) => it.door.doorId === doorId)?.reason ?? 'no-access')
}

/** It opens to a guest now, or would at another hour. */
export function isLendable(row: DoorRow, reason: Reason): boolean {
  return !row.refusesRemoteUnlock && (reason === 'granted' || reason === 'outside-time-profile')
}

export function listDoorChoices(
  { db }: ClientWork,
  query: ParsedInputOf<typeof invitationApi.doorChoices>,
): Promise<OutputOf<typeof invitationApi.doorChoices>> {
  const areaName = sql`(select placed.full_name from area placed where placed.area_id = ${door.areaId})`
  return listPage(db, query, {
    select: db
      .select({ doorId: door.doorId, name: door.name, areaName: area.fullName })
      .from(door)
      .innerJoin(area, eq(area.areaId, door.areaId))
      .$dynamic(),
    table: door,
    filters: [
      not(door.refusesRemoteUnlock),
      searchIn(query.query, door.name, areaName),
      query.doorId &&
        sql`${door.siteId} = (select site_id from door beside where beside.door_id = ${query.doorId})`,
    ],
    sorts: { areaName: BY_PLACE },
    id: door.doorId,
  })
}
