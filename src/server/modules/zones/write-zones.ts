import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { zoneApi } from '#contracts/zones.ts'
import { setZoneDoors } from '#modules/hardware/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { referencedRow } from '#platform/records/references.ts'
import { area } from '#schema/sites.ts'
import { zone, zonePresence } from '#schema/zones.ts'
import { loadClearing } from './read-zones.ts'

type ZoneRow = typeof zone.$inferSelect

export const zones = new RecordStore(zone, {
  label: (row) => row.name,
  clashes: {
    zone_name_unique: { property: 'name', message: 'Name is already used by another zone at this site' },
  },
  endsWithIt: ['door', 'zone_presence'],
})

export async function createZone(
  work: ClientWork,
  { doorIds = [], ...values }: ParsedInputOf<typeof zoneApi.create>,
): Promise<ZoneRow> {
  const site = await referencedRow(work, area, values.siteId, 'siteId')
  if (site.siteId !== site.areaId) throw invalid('siteId', `${site.name} is not a site`)
  const row = await zones.insert(work, values)
  await setDoors(work, row, doorIds)
  return row
}

export async function updateZone(
  work: ClientWork,
  { zoneId, version, doorIds, ...changes }: ParsedInputOf<typeof zoneApi.update>,
): Promise<ZoneRow> {
  const before = await zones.lock(work, zoneId, version)
  if (before.resetTime && changes.resetTime !== undefined && changes.resetTime !== before.resetTime) {
    // Those whom the old time has cleared must not count again under the new one.
    const { clearedAt } = await loadClearing(work, zoneId)
    await work.db.update(zone).set({ forgivenAt: clearedAt }).where(eq(zone.zoneId, zoneId))
  }
  const row = await zones.update(work, before, changes)
  return doorIds && (await setDoors(work, row, doorIds)) ? zones.touch(work, row) : row
}

export async function deleteZone(work: ClientWork, { zoneId }: { zoneId: string }): Promise<void> {
  const row = await zones.lock(work, zoneId)
  await setZoneDoors(work, row, [])
  await work.db.delete(zonePresence).where(eq(zonePresence.zoneId, zoneId))
  await zones.remove(work, row)
}

/** Returns whether anything changed. */
async function setDoors(work: ClientWork, row: ZoneRow, doorIds: readonly string[]): Promise<boolean> {
  const wanted = [...new Set(doorIds)]
  const held = await setZoneDoors(work, row, wanted)
  if (held.length === wanted.length && held.every((doorId) => wanted.includes(doorId))) return false
  zones.audit(work, row, 'set-access-doors', { before: { doorIds: held }, after: { doorIds: wanted } })
  return true
}
