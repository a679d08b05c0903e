import * as z from 'zod'
import { endpoint, noInput } from './core/endpoint.ts'
import { clearable, flag, id, instant, name } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { listQuery, pageOf } from './core/lists.ts'

/** A site's takes `siteId`, a door's takes `doorId`, and the whole client's neither. */
const place = z.strictObject({
  scope: z.enum(['door', 'site', 'client']),
  siteId: id.optional(),
  doorId: id.optional(),
})
export type LockdownPlace = z.infer<typeof place>

/** What everyone in the client is told. */
const notice = z.object({
  lockdownId: id,
  placeName: z.string(),
  residentsMayGoHome: z.boolean(),
  endedAt: instant.nullable(),
  /** Of the controllers at the caller's sites, how many have confirmed its beginning; or, once it has ended, its end. */
  confirmedCount: z.int(),
  controllerCount: z.int(),
  can: z.object({ end: z.boolean() }),
})
export type LockdownNotice = z.infer<typeof notice>

export const lockdown = notice.extend({
  siteId: id.nullable(),
  doorId: id.nullable(),
  timeZone: z.string(),
  reason: z.string().nullable(),
  beganAt: instant,
  beganBy: z.string(),
  endedBy: z.string().nullable(),
  controllers: z.array(
    z.object({ controllerId: id, name: z.string(), online: z.boolean(), confirmed: z.boolean() }),
  ),
})
export type Lockdown = z.infer<typeof lockdown>

export const lockdownApi = {
  list: endpoint({
    method: 'GET',
    path: '/lockdown',
    summary: 'List lockdowns, with what each controller has confirmed',
    access: 'DOOR_READ',
    input: listQuery(['beganAt', 'placeName']).extend({
      ended: flag.optional(),
      /** In force, or ended and still held by a controller that has yet to hear. */
      open: flag.optional(),
      /** Those that cover this door. */
      doorId: id.optional(),
    }),
    output: pageOf(lockdown),
  }),
  inForce: endpoint({
    method: 'GET',
    path: '/lockdown/in-force',
    summary: "List the lockdowns that are in force at the caller's sites",
    access: 'user',
    input: noInput,
    output: z.object({ datums: z.array(notice) }),
  }),
  sites: endpoint({
    method: 'GET',
    path: '/lockdown/site',
    summary: 'List the sites that have doors to lock down',
    access: 'DOOR_LOCKDOWN',
    input: listQuery(['name']),
    output: pageOf(z.object({ siteId: id, name: z.string(), doorCount: z.int() })),
  }),
  impact: endpoint({
    method: 'GET',
    path: '/lockdown/impact',
    summary: 'Count the people whom a lockdown would shut out. A fob with no holder counts as one',
    access: 'DOOR_LOCKDOWN',
    input: z.object(place.shape),
    output: z.object({ doorCount: z.int(), shutOutCount: z.int(), shutOutIfResidentsGoHomeCount: z.int() }),
  }),
  begin: endpoint({
    method: 'POST',
    path: '/lockdown',
    summary: 'Lock down a door, a site or the whole client. Leaving is never refused',
    access: 'DOOR_LOCKDOWN',
    input: place.extend({ residentsMayGoHome: z.boolean().default(false), reason: clearable(name) }),
    output: lockdown,
    status: 201,
    despiteLockOut: true,
  }),
  end: endpoint({
    method: 'POST',
    path: '/lockdown/{lockdownId}/end',
    summary: 'End a lockdown. One that has already ended is left as it is',
    access: 'DOOR_LOCKDOWN',
    input: z.object({ lockdownId: id }),
    output: lockdown,
    despiteLockOut: true,
  }),
}

export const lockdownChanged = feed({
  topic: 'comms-engine',
  name: 'Lockdowns',
  event: 'LockdownChanged',
  access: 'user',
  payload: z.object({ lockdownId: id }),
})
