import * as z from 'zod'
import { ANTI_PASSBACK_MODES } from '#domain/access/rules.ts'
import { endpoint, noOutput } from './core/endpoint.ts'
import { clearable, id, instant, name, recordStamps, rights } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { resource } from './core/resource.ts'

const MOST_DOORS = 200
const OCCUPANCY_RANGE = 'Maximum occupancy must be a whole number from 1 to 100,000'

export const zone = z.object({
  zoneId: id,
  name: z.string(),
  siteId: id,
  siteName: z.string(),
  timeZone: z.string(),
  maxOccupancy: z.int().nullable(),
  antiPassback: z.enum(ANTI_PASSBACK_MODES),
  /** On the site's clock. It clears anti-passback and occupancy each day. */
  resetTime: z.string().nullable(),
  timeAndAttendance: z.boolean(),
  /** How many are counted as inside. */
  occupancy: z.int(),
  /** How many never read out, and no longer count, after a reset or being forgiven. */
  unconfirmedCount: z.int(),
  doors: z.array(z.object({ doorId: id, name: z.string(), areaName: z.string(), online: z.boolean() })),
  ...recordStamps,
  can: rights,
})
export type Zone = z.infer<typeof zone>

/** Names and ids are null where the caller may not see them, or they have been deleted. */
export const occupant = z.object({
  presenceId: id,
  personId: id.nullable(),
  personName: z.string().nullable(),
  fobId: id.nullable(),
  fobName: z.string().nullable(),
  doorName: z.string().nullable(),
  enteredAt: instant,
  timeZone: z.string(),
})
export type Occupant = z.infer<typeof occupant>

export const zoneApi = {
  ...resource({
    path: '/zone',
    noun: 'zone',
    permission: 'ZONE',
    idKey: 'zoneId',
    query: listQuery(['name', 'siteName']).extend({ siteId: id.optional() }),
    fields: {
      name,
      maxOccupancy: z.int(OCCUPANCY_RANGE).min(1, OCCUPANCY_RANGE).max(100_000, OCCUPANCY_RANGE).nullish(),
      antiPassback: z.enum(ANTI_PASSBACK_MODES).optional(),
      resetTime: clearable(
        z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Reset time must be a time of day, such as 03:00'),
      ),
      timeAndAttendance: z.boolean().optional(),
      doorIds: z.array(id).max(MOST_DOORS).optional(),
    },
    fixed: { siteId: id },
    record: zone,
  }),
  occupants: endpoint({
    method: 'GET',
    path: '/zone/occupant',
    summary: 'List those who are counted as inside a zone',
    access: 'ZONE_READ',
    input: listQuery(['enteredAt']).extend({ zoneId: id }),
    output: pageOf(occupant),
  }),
  forgive: endpoint({
    method: 'POST',
    path: '/zone/{zoneId}/forgive',
    summary:
      'Stop counting one occupant as inside, for anti-passback and occupancy; with no presenceId, everyone',
    access: 'ZONE_EDIT',
    input: z.strictObject({ zoneId: id, presenceId: id.optional() }),
    output: noOutput,
  }),
}

export const occupancyChanged = feed({
  topic: 'comms-engine',
  name: 'Zones',
  event: 'OccupancyChanged',
  access: 'ZONE_READ',
  payload: z.object({ zoneId: id }),
})
