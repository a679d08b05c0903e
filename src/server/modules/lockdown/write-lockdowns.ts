import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type lockdownApi, lockdownChanged } from '#contracts/lockdowns.ts'
import type { LockdownRow } from '#modules/access/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { lockRow } from '#platform/records/references.ts'
import { lockdown } from '#schema/lockdowns.ts'
import { findPlace } from './places.ts'

export async function beginLockdown(
  work: ClientWork,
  { residentsMayGoHome, reason, ...place }: ParsedInputOf<typeof lockdownApi.begin>,
  beganBy: string,
): Promise<LockdownRow> {
  const values = { ...(await findPlace(work, place)), residentsMayGoHome, reason, beganBy }
  const row = only(
    await work.db
      .insert(lockdown)
      .values({ ...values, clientId: work.clientId, createdAt: work.now })
      .returning(),
  )
  announce(work, row, 'begin-lockdown')
  return row
}

export async function endLockdown(work: ClientWork, lockdownId: string, endedBy: string): Promise<void> {
  const row = await lockRow(work, lockdown, lockdownId)
  if (row.endedAt) return
  await work.db
    .update(lockdown)
    .set({ endedAt: work.now, endedBy })
    .where(eq(lockdown.lockdownId, lockdownId))
  announce(work, row, 'end-lockdown')
}

function announce(work: ClientWork, row: LockdownRow, action: string): void {
  const { lockdownId, siteId, placeName, residentsMayGoHome, reason } = row
  const after = { residentsMayGoHome, ...(reason && { reason }) }
  work.audit({ entity: 'lockdown', action, recordId: lockdownId, label: placeName, siteId, after })
  work.publish(lockdownChanged, { lockdownId }, { siteId })
}
