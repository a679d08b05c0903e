import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { clearable, id, instant, localDate, name, recordStamps, rights } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource } from './core/resource.ts'
import { PERMISSIONS } from './permissions.ts'

/** Lets a person, or a scanner of repositories, tell a key when they see one. */
export const KEY_PREFIX = 'lintel_key_'
export const DEFAULT_REQUESTS_A_MINUTE = 600
export const MOST_REQUESTS_A_MINUTE = 6000

const permission = z.enum(PERMISSIONS)

export const apiKey = z.object({
  apiKeyId: id,
  name: z.string(),
  /** The last four characters of its secret. It has none after a restore. */
  secretEnding: z.string().nullable(),
  ownerName: z.string(),
  state: z.enum(['active', 'expired', 'stopped']),
  /** Why it does not work. */
  obstacle: z.string().nullable(),
  permissions: z.array(permission),
  /** Those of its permissions that it cannot use, as its owner no longer has them. */
  dormantPermissions: z.array(permission),
  /** Null for every site. */
  sites: z.array(z.object({ siteId: id, name: z.string(), isDormant: z.boolean() })).nullable(),
  /** Its owner is now limited to some sites, and so it is too. */
  isOwnerLimited: z.boolean(),
  validTo: z.string().nullable(),
  requestsPerMinute: z.int(),
  /** To the minute. */
  lastUsedAt: instant.nullable(),
  ...recordStamps,
  can: rights,
})
export type ApiKey = z.infer<typeof apiKey>

const issuedKey = apiKey.extend({ secret: z.string().describe('Shown only this once') })
export type IssuedKey = z.infer<typeof issuedKey>

const { list, get, create, update, remove } = resource({
  path: '/apikey',
  noun: 'API key',
  permission: 'APIKEY',
  idKey: 'apiKeyId',
  query: listQuery(['name', 'lastUsedAt', 'validTo', 'createdAt']),
  fields: {
    name,
    permissions: z.array(permission).max(PERMISSIONS.length),
    siteIds: z
      .array(id)
      .min(1, 'Choose at least one site')
      .max(500)
      .nullable()
      .optional()
      .describe('Null for every site'),
    validTo: clearable(localDate).describe('Its last day, in the UK'),
    requestsPerMinute: z.int().min(1).max(MOST_REQUESTS_A_MINUTE).optional(),
  },
  fixed: {},
  record: apiKey,
})

export const apiKeyApi = {
  list,
  get,
  create: endpoint({ ...create, output: issuedKey }),
  update,
  revoke: endpoint({ ...remove, summary: 'Revoke an API key, at once and for good' }),
  replaceSecret: endpoint({
    method: 'POST',
    path: '/apikey/{apiKeyId}/replace-secret',
    summary: 'Give an API key a new secret, and become its owner. The old secret stops at once',
    access: ['APIKEY_ADD', 'APIKEY_EDIT'],
    input: z.strictObject({ apiKeyId: id }),
    output: issuedKey,
  }),
}
