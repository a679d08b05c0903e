import * as z from 'zod'
import { clearable, id, name, notes, recordStamps, rights } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'

const MOST_DOORS = 2000

export const doorGroup = z.object({
  doorGroupId: id,
  name: z.string(),
  description: z.string().nullable(),
  /** With a site, it holds only that site's doors. */
  siteId: id.nullable(),
  siteName: z.string().nullable(),
  /** Those that the caller can see. */
  doors: z.array(z.object({ doorId: id, name: z.string(), areaName: z.string() })),
  /** How many groups grant it. */
  groupCount: z.int(),
  ...recordStamps,
  can: rights,
})
export type DoorGroup = z.infer<typeof doorGroup>

export const doorGroupApi = {
  ...resource({
    path: '/doorgroup',
    noun: 'door group',
    permission: 'DOORGROUP',
    idKey: 'doorGroupId',
    query: listQuery(['name', 'createdAt']).extend({ siteId: id.optional(), doorId: id.optional() }),
    fields: { name, description: clearable(notes), doorIds: z.array(id).max(MOST_DOORS).optional() },
    fixed: { siteId: clearable(id) },
    record: doorGroup,
  }),
  validateName: uniquenessCheck('/doorgroup/validate-name', 'DOORGROUP', {
    name,
    doorGroupId: id.optional(),
  }),
}
