import { sql } from 'drizzle-orm'
import { expect, it } from 'vitest'
import { NAMED_TABLES, PARTS_OF } from '#contracts/dependants.ts'
import { PERMISSIONS } from '#contracts/permissions.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { addTimeProfile } from '#testing/access-records.ts'
import { addFob, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'
import { examplesOf } from './dependants.ts'

it('counts all that uses a record, and names only the first few that the caller may read', async () => {
  const { api, addUser } = await newTenant()
  const { areaId: siteId } = await addSite(api)
  const { timeProfileId } = await addTimeProfile(api)
  for (const reference of ['A', 'B', 'C', 'D', 'E']) await addFob(api, { timeProfileId, reference })
  const { fobId } = await addFob(api, { timeProfileId, reference: 'F', siteId })
  const usesSeenBy = async (options) =>
    (await (await addUser(options)).api.call(timeProfileApi.usage, { timeProfileId })).uses

  expect((await api.refusal(timeProfileApi.remove, { timeProfileId })).error).toContain(
    '6 fobs (such as A; B; C; D; E)',
  )
  expect(await usesSeenBy({ siteIds: [siteId] })).toEqual([
    { what: 'fobs', count: 6, examples: [{ name: 'F', url: `/administration/fob/${fobId}` }] },
  ])
  expect(await usesSeenBy({ permissions: ['TIMEPROFILE_READ', 'TIMEPROFILE_DELETE'] })).toEqual([
    { what: 'fobs', count: 6, examples: [] },
  ])
})

it('knows the columns of every table that it names', async () => {
  const { inDatabase } = await newTenant()
  const actor = { permissions: new Set(PERMISSIONS) }
  await inDatabase(async (work) => {
    for (const table of Object.keys({ ...NAMED_TABLES, ...PARTS_OF }))
      expect(await examplesOf({ ...work, actor }, table, sql`false`), table).toEqual([])
  })
})
