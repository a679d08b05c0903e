import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { clearable, id, name, notes, recordStamps, rights, version } from './core/fields.ts'
import { listQuery, MAX_PAGE_SIZE, pageOf } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'

export const group = z.object({
  groupId: id,
  name: z.string(),
  description: z.string().nullable(),
  /** Groups nest for tidiness only: a parent grants nothing to a child. */
  parentGroupId: id.nullable(),
  parentGroupName: z.string().nullable(),
  siteId: id.nullable(),
  siteName: z.string().nullable(),
  /** Its members get through its doors during a lockdown. */
  passesLockdown: z.boolean(),
  grantCount: z.int(),
  memberCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type Group = z.infer<typeof group>

/** One door, a door group, or an area with every door under it. */
export const groupGrant = z.object({
  doorId: id.nullable(),
  doorGroupId: id.nullable(),
  areaId: id.nullable(),
  targetName: z.string(),
  /** The full name of the door's area. */
  placeName: z.string().nullable(),
  doorCount: z.int(),
  timeProfileId: id.nullable(),
  timeProfileName: z.string().nullable(),
  /** It is of a door group that spans sites, and the caller is limited to some. */
  isFixed: z.boolean(),
})
export type GroupGrant = z.infer<typeof groupGrant>

const grantFields = z.strictObject({
  doorId: clearable(id),
  doorGroupId: clearable(id),
  areaId: clearable(id),
  timeProfileId: clearable(id),
})

const grants = z.array(grantFields).max(10_000)

const groupFields = {
  name,
  description: clearable(notes),
  parentGroupId: clearable(id),
  siteId: clearable(id),
  passesLockdown: z.boolean().optional(),
}

export const groupApi = {
  ...resource({
    path: '/group',
    noun: 'group',
    permission: 'GROUP',
    idKey: 'groupId',
    query: listQuery(['name', 'memberCount', 'createdAt']).extend({
      parentGroupId: id.optional(),
      siteId: id.optional(),
      timeProfileId: id.optional(),
      doorGroupId: id.optional(),
      /** Grants this door, by name, in a door group or through an area. */
      doorId: id.optional(),
    }),
    fields: groupFields,
    fixed: {},
    record: group,
  }),
  validateName: uniquenessCheck('/group/validate-name', 'GROUP', {
    name,
    parentGroupId: id.optional(),
    groupId: id.optional(),
  }),
  wizard: endpoint({
    method: 'POST',
    path: '/group/wizard',
    summary: 'Create a group with its doors and its first members, all or nothing',
    access: ['GROUP_ADD', 'GROUP_EDIT'],
    input: z.strictObject({ ...groupFields, grants, personIds: z.array(id).max(MAX_PAGE_SIZE).default([]) }),
    output: group,
    status: 201,
  }),
  accessDoors: endpoint({
    method: 'GET',
    path: '/group/{groupId}/access-doors',
    summary: 'List what a group grants',
    access: 'GROUP_READ',
    input: z.object({ groupId: id }),
    output: pageOf(groupGrant),
  }),
  setAccessDoors: endpoint({
    method: 'PUT',
    path: '/group/{groupId}/access-doors',
    summary: 'Replace what a group grants',
    access: 'GROUP_EDIT',
    input: z.strictObject({ groupId: id, grants, version }),
    output: pageOf(groupGrant),
  }),
}
