import * as z from 'zod'
import { endpoint, noInput } from './core/endpoint.ts'
import { flag, id, name, recordStamps, rights } from './core/fields.ts'
import { listQuery, MAX_PAGE_SIZE } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { featureSummary, permissionList } from './features.ts'

/** The 409 for a change to a user or a group. The same request goes through with `confirmNoAdministrator`. */
export const NO_ADMINISTRATOR_LEFT =
  'This would leave no administrator who can sign in and reach every site. Confirm it to go on'
export const confirmation = { confirmNoAdministrator: flag.optional() }

/** A user group. */
export const role = z.object({
  roleId: id,
  name: z.string(),
  isAdministrator: z.boolean(),
  staysSignedIn: z.boolean(),
  featureIds: z.array(id),
  /** One that is not available has been taken from the client, or was never given to it. */
  features: z.array(featureSummary.extend({ isAvailable: z.boolean() })),
  /** Besides those of its features. */
  permissions: permissionList,
  /** What its members hold today. */
  effectivePermissions: permissionList,
  /** Named by it, but beyond the client's features today. */
  dormantPermissions: permissionList,
  memberCount: z.int(),
  ...recordStamps,
  /** `give` is whether the caller holds all its rights, and so may put a user in it. */
  can: rights.extend({ give: z.boolean() }),
})
export type Role = z.infer<typeof role>

const roleLimits = z.object({
  /** What the client's features cover. */
  open: permissionList,
  /** What the caller lacks, and so cannot give. */
  lacking: permissionList,
  /** Only an administrator makes administrators, or lets a group stay signed in. */
  isAdministrator: z.boolean(),
  isProvider: z.boolean(),
})
export type RoleLimits = z.infer<typeof roleLimits>

const usual = resource({
  path: '/role',
  noun: 'user group',
  permission: 'ROLE',
  idKey: 'roleId',
  query: listQuery(['name', 'memberCount', 'createdAt']),
  fields: {
    name,
    isAdministrator: z.boolean().optional(),
    staysSignedIn: z.boolean().optional(),
    featureIds: z.array(id).max(MAX_PAGE_SIZE).optional(),
    /** The reading that each needs is added. */
    permissions: permissionList.optional(),
  },
  fixed: {},
  record: role,
})

export const roleApi = {
  ...usual,
  update: endpoint({ ...usual.update, input: usual.update.input.extend(confirmation) }),
  remove: endpoint({
    ...usual.remove,
    summary: "Delete a user group that is nobody's only one",
    input: usual.remove.input.extend(confirmation),
  }),
  validateName: uniquenessCheck('/role/validate-name', 'ROLE', { name, roleId: id.optional() }),
  limits: endpoint({
    method: 'GET',
    path: '/role/limits',
    summary: 'Read which permissions the caller can put in a user group',
    access: 'ROLE_READ',
    input: noInput,
    output: roleLimits,
  }),
}
