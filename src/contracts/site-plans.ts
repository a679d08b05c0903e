import * as z from 'zod'
import { download, endpoint } from './core/endpoint.ts'
import { id, name, recordStamps, rights } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { listQuery } from './core/lists.ts'
import { resource } from './core/resource.ts'
import { DOOR_STATES } from './fleet.ts'

export const PLAN_MEGABYTES = 10
const MOST_MARKERS = 500

export const sitePlan = z.object({
  sitePlanId: id,
  name: z.string(),
  siteId: id,
  areaId: id,
  areaName: z.string(),
  timeZone: z.string(),
  /** It changes when the picture does. */
  pictureId: id,
  width: z.int(),
  height: z.int(),
  doorCount: z.int(),
  cameraCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type SitePlan = z.infer<typeof sitePlan>

/** In fractions of the picture, from its top left. */
const fraction = z.number().min(0).max(1)
const marker = z.object({ kind: z.enum(['door', 'camera']), id, x: fraction, y: fraction })
export type Marker = z.infer<typeof marker>

const liveMarker = marker.extend({
  name: z.string(),
  /** Null for a camera, for a door that is offline, and for a caller who may not see doors. */
  state: z.enum(DOOR_STATES).nullable(),
  inLockdown: z.boolean(),
  /** Of the door's that nobody has acknowledged. */
  alarmCount: z.int(),
  alertCount: z.int(),
})
export type LiveMarker = z.infer<typeof liveMarker>

const usual = resource({
  path: '/siteplan',
  noun: 'site plan',
  permission: 'SITEPLAN',
  idKey: 'sitePlanId',
  query: listQuery(['name', 'areaName']).extend({
    siteId: id.optional(),
    doorId: id.optional(),
    cameraId: id.optional(),
  }),
  fields: { name, areaId: id },
  fixed: {},
  record: sitePlan,
})

const upload = { maxMegabytes: PLAN_MEGABYTES }

export const sitePlanApi = {
  ...usual,
  create: endpoint({ ...usual.create, summary: 'Create one site plan, from a picture', upload }),
  picture: endpoint({
    method: 'GET',
    path: '/siteplan/{sitePlanId}/picture',
    summary: "Read a site plan's picture",
    access: 'SITEPLAN_READ',
    input: z.object({ sitePlanId: id }),
    output: download,
  }),
  replacePicture: endpoint({
    method: 'PUT',
    path: '/siteplan/{sitePlanId}/picture',
    summary: "Replace a site plan's picture. Its markers stay",
    access: 'SITEPLAN_EDIT',
    input: z.object({ sitePlanId: id, version: z.coerce.number<number | string>().int().optional() }),
    output: sitePlan,
    upload,
  }),
  live: endpoint({
    method: 'GET',
    path: '/siteplan/{sitePlanId}/marker',
    summary: 'List the doors and cameras on a site plan, with the present state of each door',
    access: 'SITEPLAN_READ',
    input: z.object({ sitePlanId: id }),
    output: z.object({ version: z.int(), datums: z.array(liveMarker) }),
  }),
  arrange: endpoint({
    method: 'PUT',
    path: '/siteplan/{sitePlanId}/marker',
    summary: 'Say which doors and cameras are on a site plan, and where',
    access: 'SITEPLAN_EDIT',
    input: z.strictObject({
      sitePlanId: id,
      version: z.int().optional(),
      markers: z.array(marker).max(MOST_MARKERS),
    }),
    output: sitePlan,
  }),
}

export const sitePlanChanged = feed({
  topic: 'notification',
  name: 'SitePlans',
  event: 'SitePlanChanged',
  access: 'SITEPLAN_READ',
  payload: z.object({ sitePlanId: id }),
})
