import { sql } from 'drizzle-orm'
import { bigint, index, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { CameraFault } from '#domain/cameras/faults.ts'
import type { Protocol, Quality } from '#domain/cameras/streams.ts'
import type { EventType } from '#domain/events/event-types.ts'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { sharedPolicies, siteBoundPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { commDevice } from './comm-devices.ts'
import { door } from './hardware.ts'
import { SEES_ITS_READ } from './residents.ts'
import { areaReference, placedColumns } from './sites.ts'

export const camera = pgTable(
  'camera',
  {
    cameraId: recordId(),
    ...placedColumns(),
    /** The agent that fetches its pictures. */
    commDeviceId: uuid(),
    protocol: text().$type<Protocol>().notNull(),
    host: text().notNull(),
    port: integer().notNull(),
    highPath: text(),
    midPath: text(),
    lowPath: text(),
    username: text(),
    passwordSealed: text(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.cameraId),
    areaReference('camera_area', table, table.areaId),
    reference('camera_comm_device', [table, table.commDeviceId], [commDevice, commDevice.commDeviceId]),
    uniqueIndex('camera_name_unique').on(table.siteId, sql`lower(${table.name})`),
    ...siteBoundPolicies(),
  ],
)

/** A door that a camera watches. */
export const cameraDoor = pgTable(
  'camera_door',
  {
    cameraId: uuid().notNull(),
    doorId: uuid().notNull(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.cameraId, table.doorId] }),
    reference('camera_door_camera', [table, table.cameraId], [camera, camera.cameraId]).onDelete('cascade'),
    reference('camera_door_door', [table, table.doorId], [door, door.doorId]).onDelete('cascade'),
    index('camera_door_by_door').on(table.doorId),
    ...siteBoundPolicies(),
  ],
)

/** The latest that was asked of one of a camera's streams. Its viewers share it, on whichever instance they are. */
export const cameraFrame = pgTable(
  'camera_frame',
  {
    cameraId: uuid().notNull(),
    quality: text().$type<Quality>().notNull(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    /** Set while the agent has yet to answer. */
    askedAt: instant(),
    answeredAt: instant(),
    fault: text().$type<CameraFault>(),
    /** A data URL. */
    picture: text(),
    takenAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.cameraId, table.quality] }),
    reference('camera_frame_camera', [table, table.cameraId], [camera, camera.cameraId]).onDelete('cascade'),
    ...siteBoundPolicies(),
  ],
)

/** A picture of an event. It is history, and so has no foreign keys. */
export const eventStill = pgTable(
  'event_still',
  {
    eventStillId: recordId(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    eventId: bigint({ mode: 'number' }).notNull(),
    eventType: text().$type<EventType>().notNull(),
    doorId: uuid().notNull(),
    fobId: uuid(),
    cameraId: uuid().notNull(),
    cameraName: text().notNull(),
    fileId: uuid().notNull(),
    takenAt: instant().notNull(),
    /** By the server's clock, which is the one that allowances and deletion go by. */
    storedAt: instant().notNull(),
  },
  (table) => [
    recordKey(table, table.eventStillId),
    uniqueIndex('event_still_unique').on(table.clientId, table.eventId, table.cameraId),
    index('event_still_by_door').on(table.doorId, table.storedAt),
    index('event_still_by_age').on(table.clientId, table.storedAt),
    ...sharedPolicies({ visible: SEES_ITS_READ, writable: sql`false` }),
  ],
)
