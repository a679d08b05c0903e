import { sql } from 'drizzle-orm'
import { covers } from '#domain/access/lockdown.ts'
import type { LockdownRow } from '#modules/access/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { door } from '#schema/hardware.ts'
import type { ListDraft } from './list-draft.ts'

/** Notes which revision of these rules begins or ends each lockdown, so that a confirmation can be matched to it. */
export async function noteLockdowns(
  { db, clientId }: ClientWork,
  drafts: readonly ListDraft[],
  doors: readonly (typeof door.$inferSelect)[],
  lockdowns: readonly LockdownRow[],
): Promise<void> {
  const rows = drafts.map(({ owner, values }) => ({
    ...owner,
    revision: values.rulesRevision,
    lockdownIds: lockdowns
      .filter((it) => doors.some((row) => row.controllerId === owner.controllerId && covers(it, row)))
      .map((it) => it.lockdownId),
  }))
  await db.execute(sql`
    with given as (
      select * from json_to_recordset(${JSON.stringify(rows)})
        as given("controllerId" uuid, "siteId" uuid, revision int, "lockdownIds" uuid[])
    ), ended as (
      update lockdown_delivery set ended_revision = given.revision from given
      where controller_id = given."controllerId" and ended_revision is null and lockdown_id <> all(given."lockdownIds")
    )
    insert into lockdown_delivery (client_id, lockdown_id, controller_id, site_id, began_revision)
    select ${clientId}, unnest("lockdownIds"), "controllerId", "siteId", revision from given
    on conflict (lockdown_id, controller_id) do update
    set began_revision = excluded.began_revision, ended_revision = null
    where lockdown_delivery.ended_revision is not null`)
}
