import { type SQL, sql } from 'drizzle-orm'
import { AUDITED } from '#contracts/audit-labels.ts'
import { uuidArray } from '#platform/database/columns.ts'
import type { AuditValues } from '#platform/database/tables.ts'
import type { Context } from '#platform/http/handler.ts'

/** Which table a field's ids are of, by how its name ends, and how that table names a row. */
const NAMED: [field: RegExp, table: string, name: SQL, key?: string][] = [
  [/areaTypeIds?$/i, 'area_type', sql`name`],
  [/(area|site)Ids?$/i, 'area', sql`full_name`],
  [/alertPersonIds?$/i, 'alert_person', sql`name`],
  [/personIds?$/i, 'person', sql`name`],
  [/cameraIds?$/i, 'camera', sql`name`],
  [/readerIds?$/i, 'reader', sql`name`],
  [/doorGroupIds?$/i, 'door_group', sql`name`],
  [/zoneIds?$/i, 'zone', sql`name`],
  [/holidayCalendarIds?$/i, 'holiday_calendar', sql`name`],
  [/fobTypeIds?$/i, 'fob_type', sql`name`],
  [/fobColourIds?$/i, 'fob_colour', sql`name`],
  [/doorTypeIds?$/i, 'door_type', sql`name`],
  [/lockTypeIds?$/i, 'lock_type', sql`name`],
  [/customFieldIds?$/i, 'custom_field', sql`name`],
  [/fobIds?$/i, 'fob', sql`name`],
  [/groupIds?$/i, 'group', sql`name`],
  [/doorEntryLinkDoorIds?$/i, 'door_entry_link_door', sql`description`],
  [/doorIds?$/i, 'door', sql`name`],
  [/profileIds?$/i, 'time_profile', sql`name`],
  [/(node|lockController)Ids?$/i, 'node', sql`name`],
  [/simIds?$/i, 'sim', sql`name`],
  [/simTypeIds?$/i, 'sim_type', sql`name`],
  [/simNetworkProviderIds?$/i, 'sim_network_provider', sql`name`],
  [/controllerIds?$/i, 'controller', sql`name`],
  [/commDeviceIds?$/i, 'comm_device', sql`name`],
  [/^deviceId$/, 'device', sql`name`],
  [/themeIds?$/i, 'notice_theme', sql`name`, 'theme_id'],
  [/layoutIds?$/i, 'notice_layout', sql`name`, 'layout_id'],
  [/relationshipIds?$/i, 'relationship', sql`other_client_name(relationship_id)`],
  [/partCategoryIds?$/i, 'part_category', sql`name`],
  [/partNumberIds?$/i, 'part_number', sql`name`],
  [/roleIds?$/i, 'role', sql`name`],
  [/featureIds?$/i, 'feature', sql`name`],
  [/userIds?$/i, 'user', sql`display_name`],
]

/** Everyone may know these by name. */
const OPEN_TABLES = new Set(['feature', 'relationship', 'custom_field', 'device', 'part_number'])
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

export const holdsIds = (field: string): boolean => NAMED.some(([pattern]) => pattern.test(field))

function* idsIn(values: AuditValues): Generator<[field: string, id: string]> {
  for (const [field, value] of Object.entries(values)) {
    if (field === 'customValues') yield* idsIn({ customFieldIds: Object.keys(value ?? {}) })
    for (const item of [value].flat()) {
      if (typeof item === 'string' && UUID.test(item)) yield [field, item]
      else if (typeof item === 'object' && item !== null) yield* idsIn(item as AuditValues)
    }
  }
}

/**
 * The names of the records that some entries refer to, read with the caller's own limits. One that has been deleted
 * keeps the name in its last entry, and one that is hidden from the caller has none.
 */
export async function loadNames(
  { db, actor }: Context,
  values: readonly AuditValues[],
): Promise<Map<string, string>> {
  const found = values.flatMap((it) => [...idsIn(it)])
  const names = new Map<string, string>()
  for (const [pattern, table, name, column = `${table}_id`] of NAMED) {
    const ids = found.flatMap(([field, id]) => (pattern.test(field) ? id : []))
    const needs = AUDITED[table]?.needs
    if (ids.length === 0 || !(OPEN_TABLES.has(table) || (needs && actor.permissions.has(needs)))) continue

    const key = sql.identifier(column)
    const { rows } = await db.execute<{ id: string; name: string }>(sql`
      select record_id as id, details ->> 'label' as name from audit_entry
      where record_id = any(${uuidArray(ids)}) and entity = ${table} and action = 'delete'
      union all select ${key}, ${name} from ${sql.identifier(table)} where ${key} = any(${uuidArray(ids)})`)
    for (const row of rows) names.set(row.id, row.name)
  }
  return names
}
