import * as z from 'zod'
import { isTimeZone } from '#domain/time/time-zones.ts'
import { download, endpoint, noOutput } from './core/endpoint.ts'
import { clearable, externalId, flag, id, name, notes, recordStamps, rights, version } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { customValues, givenCustomValues } from './custom-values.ts'

export const MAX_DEPTH = 12
/** Between the names in an area's full name: Mill Estate / Alder House / Flat 1. */
export const AREA_SEPARATOR = ' / '

export const areaType = z.object({
  areaTypeId: id,
  name: z.string(),
  canBePrimary: z.boolean(),
  canHaveDoors: z.boolean(),
  canHaveTokens: z.boolean(),
  subAreaTypeIds: z.array(id),
  /** Of the areas that the caller can see. */
  areaCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type AreaType = z.infer<typeof areaType>

const areaTypeIds = z.array(id).max(200).optional()

const areaTypeResource = resource({
  path: '/areatype',
  noun: 'area type',
  permission: 'AREATYPE',
  idKey: 'areaTypeId',
  query: listQuery(['position', 'name']),
  fields: {
    name,
    canBePrimary: z.boolean().optional(),
    canHaveDoors: z.boolean().optional(),
    canHaveTokens: z.boolean().optional(),
    subAreaTypeIds: areaTypeIds,
  },
  /** The types that it may stand under. */
  fixed: { parentAreaTypeIds: areaTypeIds },
  record: areaType,
})

export const areaTypeApi = {
  ...areaTypeResource,
  list: endpoint({ ...areaTypeResource.list, access: 'AREA_READ' }),
  validateName: uniquenessCheck('/areatype/validate-name', 'AREATYPE', { name, areaTypeId: id.optional() }),
}

export const area = z.object({
  areaId: id,
  externalId: z.string().nullable(),
  name: z.string(),
  fullName: z.string(),
  siteId: id,
  parentAreaId: id.nullable(),
  /** From the site down to the parent. */
  ancestors: z.array(z.object({ areaId: id, name: z.string() })),
  areaTypeId: id,
  areaTypeName: z.string(),
  canHaveDoors: z.boolean(),
  canHaveTokens: z.boolean(),
  canHaveSubAreas: z.boolean(),
  /** The site's zone, for a site and for every area under it. */
  timeZone: z.string(),
  /** A site's, if it keeps holidays. */
  holidayCalendarId: id.nullable(),
  holidayCalendarName: z.string().nullable(),
  address: z.string().nullable(),
  position: z.int().nullable(),
  latitude: z.number().nullable(),
  longitude: z.number().nullable(),
  rollCall: z.boolean(),
  pictureId: id.nullable(),
  customValues,
  subAreaCount: z.int(),
  doorCount: z.int(),
  activationCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type Area = z.infer<typeof area>

const areaKey = z.object({ areaId: id })

export const areaApi = {
  ...resource({
    path: '/area',
    noun: 'area',
    permission: 'AREA',
    idKey: 'areaId',
    query: listQuery(['fullName', 'position', 'name', 'areaTypeName']).extend({
      parentAreaId: id.optional(),
      /** This area and everything under it. */
      withinAreaId: id.optional(),
      areaTypeId: id.optional(),
      externalId: externalId.optional(),
      hasExternalId: flag.optional(),
      isSite: flag.optional(),
      rollCall: flag.optional(),
      canHaveDoors: flag.optional(),
      canHaveTokens: flag.optional(),
      canHaveSubAreas: flag.optional(),
    }),
    fields: {
      name,
      externalId: clearable(externalId),
      areaTypeId: id,
      timeZone: clearable(name.refine(isTimeZone, 'Time zone must be a name such as Europe/London')),
      address: clearable(notes),
      position: clearable(z.int().min(0).max(1_000_000)),
      latitude: clearable(z.number().min(-90).max(90)),
      longitude: clearable(z.number().min(-180).max(180)),
      customValues: givenCustomValues,
      rollCall: z.boolean().optional(),
    },
    fixed: { parentAreaId: clearable(id) },
    record: area,
  }),
  validateName: uniquenessCheck('/area/validate-name', 'AREA', {
    name,
    parentAreaId: id.optional(),
    areaId: id.optional(),
  }),
  setHolidayCalendar: endpoint({
    method: 'PUT',
    path: '/area/{areaId}/holiday-calendar',
    summary: "Choose a site's holiday calendar, or none",
    access: 'AREA_EDIT',
    input: z.strictObject({ areaId: id, holidayCalendarId: id.nullable() }),
    output: area,
  }),
  move: endpoint({
    method: 'POST',
    path: '/area/{areaId}/move',
    summary: 'Move an area, with everything under it, to another parent',
    access: 'AREA_EDIT',
    input: z.strictObject({ areaId: id, parentAreaId: id, version }),
    output: area,
  }),
  picture: endpoint({
    method: 'GET',
    path: '/area/{areaId}/picture',
    summary: "Fetch an area's picture",
    access: 'AREA_READ',
    input: areaKey,
    output: download,
  }),
  setPicture: endpoint({
    method: 'PUT',
    path: '/area/{areaId}/picture',
    summary: "Replace an area's picture with a JPEG, PNG, WebP or BMP",
    access: 'AREA_EDIT',
    input: areaKey,
    upload: { maxMegabytes: 10 },
    output: noOutput,
  }),
  removePicture: endpoint({
    method: 'DELETE',
    path: '/area/{areaId}/picture',
    summary: "Remove an area's picture",
    access: 'AREA_EDIT',
    input: areaKey,
    output: noOutput,
  }),
}
