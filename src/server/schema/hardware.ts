import { sql } from 'drizzle-orm'
import { boolean, index, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import { DOOR_DEFAULTS } from '#domain/hardware/doors.ts'
import type { DriverName } from '#domain/hardware/drivers.ts'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { siteBoundPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { doorType, lockType } from './look-ups.ts'
import { areaReference } from './sites.ts'
import { timeProfile } from './time-profiles.ts'
import { zone } from './zones.ts'

const placedColumns = () => ({
  clientId: clientColumn(),
  siteId: uuid().notNull(),
  areaId: uuid().notNull(),
  name: text().notNull(),
})

/** A site's gateway: one `lintel agent`, serving one or more controllers. */
export const commDevice = pgTable(
  'comm_device',
  { commDeviceId: recordId(), ...placedColumns(), ...stampColumns() },
  (table) => [
    recordKey(table, table.commDeviceId),
    areaReference('comm_device_area', table, table.areaId),
    index('comm_device_by_site').on(table.clientId, table.siteId),
    ...siteBoundPolicies(),
  ],
)

export const controller = pgTable(
  'controller',
  {
    controllerId: recordId(),
    ...placedColumns(),
    driver: text().$type<DriverName>().notNull(),
    /** With none, the server hosts an agent for it. */
    commDeviceId: uuid(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.controllerId),
    areaReference('controller_area', table, table.areaId),
    reference('controller_comm_device', [table, table.commDeviceId], [commDevice, commDevice.commDeviceId]),
    index('controller_by_site').on(table.clientId, table.siteId),
    index('controller_by_comm_device').on(table.commDeviceId),
    ...siteBoundPolicies(),
  ],
)

export const door = pgTable(
  'door',
  {
    doorId: recordId(),
    ...placedColumns(),
    controllerId: uuid().notNull(),
    number: integer().notNull(),
    /** Area activations do not open it. */
    groupsOnly: boolean().notNull().default(false),
    readsOut: boolean().notNull().default(false),
    requiresPin: boolean().notNull().default(false),
    unlockSeconds: integer().notNull().default(DOOR_DEFAULTS.unlockSeconds),
    openWarningSeconds: integer().notNull().default(DOOR_DEFAULTS.openWarningSeconds),
    extraSeconds: integer().notNull().default(DOOR_DEFAULTS.extraSeconds),
    /** It stands unlocked during this profile's hours. */
    holdOpenProfileId: uuid(),
    zoneId: uuid(),
    doorTypeId: uuid(),
    lockTypeId: uuid(),
    /** By each custom field's id. */
    customValues: jsonb().$type<Record<string, string | number | boolean>>().notNull().default({}),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.doorId),
    areaReference('door_area', table, table.areaId),
    reference('door_controller', [table, table.controllerId], [controller, controller.controllerId]),
    reference(
      'door_hold_open_profile',
      [table, table.holdOpenProfileId],
      [timeProfile, timeProfile.timeProfileId],
    ),
    reference('door_zone', [table, table.zoneId], [zone, zone.zoneId]),
    reference('door_door_type', [table, table.doorTypeId], [doorType, doorType.doorTypeId]),
    reference('door_lock_type', [table, table.lockTypeId], [lockType, lockType.lockTypeId]),
    uniqueIndex('door_number_unique').on(table.controllerId, table.number),
    uniqueIndex('door_name_unique').on(table.areaId, sql`lower(name)`),
    index('door_by_site').on(table.clientId, table.siteId),
    index('door_by_zone').on(table.clientId, table.zoneId).where(sql`zone_id is not null`),
    ...siteBoundPolicies(),
  ],
)
