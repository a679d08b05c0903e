import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { clearable, id, name, recordStamps, rights } from './core/fields.ts'
import { listQuery, MAX_PAGE_SIZE } from './core/lists.ts'
import { resource } from './core/resource.ts'

/** Of each kind, so that one page holds them all. */
export const MOST_LOOK_UPS = MAX_PAGE_SIZE

const described = { name: z.string(), description: z.string().nullable() }
const lookUp = z.object({ ...described, ...recordStamps, can: rights })
export type LookUp = z.infer<typeof lookUp>

const sharedLookUp = z.object({ ...described, swatch: z.string().optional(), sharedBy: z.string() })
export type SharedLookUp = z.infer<typeof sharedLookUp>

function lookUpApi<const IdKey extends string, Own extends z.ZodRawShape>(
  noun: string,
  idKey: IdKey,
  own: Own,
  permission: 'SKCONFIGURATION' | 'SIM' = 'SKCONFIGURATION',
) {
  const path = `/${noun.replaceAll(' ', '').toLowerCase()}`
  const key = { [idKey]: id } as Record<IdKey, typeof id>
  const api = resource({
    path,
    noun,
    permission,
    idKey,
    query: listQuery(['name', 'createdAt']),
    fields: { name, description: clearable(name) },
    fixed: own,
    record: z.object(key).extend(lookUp.shape).extend(own),
  })
  return {
    ...api,
    // Whoever may read the records that have them may read these, and the handler asks for any such permission.
    list: { ...api.list, access: 'user' as const, alsoForKeys: true },
    get: { ...api.get, access: 'user' as const, alsoForKeys: true },
    update: { ...api.update, input: api.update.input.extend(z.object(own).partial().shape) },
    shared: endpoint({
      method: 'GET',
      path: `${path}/shared`,
      summary: `List each ${noun} that the client's installers and managers share, to copy`,
      access: `${permission}_ADD`,
      input: z.object({}),
      output: z.array(sharedLookUp),
    }),
  }
}

const swatch = z
  .string()
  .regex(/^#[\da-f]{6}$/i, 'Swatch must be a colour such as #0076a0')
  .toLowerCase()

export const fobTypeApi = lookUpApi('fob type', 'fobTypeId', {})
export const fobColourApi = lookUpApi('fob colour', 'fobColourId', { swatch })
export const doorTypeApi = lookUpApi('door type', 'doorTypeId', {})
export const lockTypeApi = lookUpApi('lock type', 'lockTypeId', {})
export const simNetworkProviderApi = lookUpApi('SIM network provider', 'simNetworkProviderId', {}, 'SIM')
export const simTypeApi = lookUpApi('SIM type', 'simTypeId', {}, 'SIM')

export const fobStylesApi = endpoint({
  method: 'GET',
  path: '/fob/styles',
  summary: 'List the styles that fobs have been given',
  access: 'FOB_READ',
  input: z.object({}),
  output: z.array(z.string()),
})
