import * as z from 'zod'
import { endpoint, noInput } from './core/endpoint.ts'
import { clearable, flag, id, name, notes, recordStamps, rights } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { PERMISSIONS } from './permissions.ts'

export const permissionList = z.array(z.enum(PERMISSIONS, 'Not a permission'))

/** All that a client knows of a feature. */
export const featureSummary = z.object({
  featureId: id,
  name: z.string(),
  description: z.string().nullable(),
  permissions: permissionList,
})
export type FeatureSummary = z.infer<typeof featureSummary>

export const feature = featureSummary.extend({
  /** Lintel keeps its permissions up to date, and it cannot be deleted. */
  isBuiltIn: z.boolean(),
  defaultForAdmin: z.boolean(),
  defaultForOfficeStaff: z.boolean(),
  defaultForEngineer: z.boolean(),
  clientCount: z.int(),
  groupCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type Feature = z.infer<typeof feature>

const featureClient = z.object({
  clientId: id,
  name: z.string(),
  /** False where it has been taken from the client, and only some of its groups still name it. */
  hasFeature: z.boolean(),
  groupCount: z.int(),
})
export type FeatureClient = z.infer<typeof featureClient>

export const featureApi = {
  ...resource({
    path: '/feature',
    noun: 'feature',
    permission: 'FEATURE',
    idKey: 'featureId',
    query: listQuery(['name', 'clientCount', 'createdAt']).extend({ isBuiltIn: flag.optional() }),
    fields: {
      name,
      description: clearable(notes),
      /** The reading that each needs is added. */
      permissions: permissionList.min(1, 'Choose at least one permission'),
      defaultForAdmin: z.boolean().optional(),
      defaultForOfficeStaff: z.boolean().optional(),
      defaultForEngineer: z.boolean().optional(),
    },
    fixed: {},
    record: feature,
  }),
  validateName: uniquenessCheck('/feature/validate-name', 'FEATURE', { name, featureId: id.optional() }),
  listClients: endpoint({
    method: 'GET',
    path: '/feature/{featureId}/client',
    summary: 'List the clients that have a feature, or whose user groups name it',
    access: 'FEATURE_READ',
    input: listQuery(['name']).extend({ featureId: id }),
    output: pageOf(featureClient),
  }),
  listAvailable: endpoint({
    method: 'GET',
    path: '/feature/available',
    summary: 'List the features that this client can give to its user groups',
    access: 'ROLE_READ',
    input: noInput,
    output: z.array(featureSummary),
  }),
}
