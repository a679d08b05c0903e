import { expect, it } from 'vitest'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { pendingChangeApi } from '#contracts/pending-changes.ts'
import { accessMark } from '#schema/access-lists.ts'
import { addDoorIn } from '#testing/access-records.ts'
import { addFob, addSite } from '#testing/records.ts'
import { appointInstaller } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'
import { listPendingChanges } from './pending-changes.ts'

const pending = async (api, query) => (await api.call(pendingChangeApi.list, query)).datums

it('lists what an offline controller has missed, oldest first, until it is back', async () => {
  const tenant = await newTenant()
  const { api } = tenant
  const site = await addSite(api)
  const { controllerId } = await addDoorIn(api, site, 'Gate')
  const { fobId } = await addFob(api, { reference: 'Gone', areaId: site.areaId })
  await expect.poll(() => pending(api)).toEqual([])

  await api.call(fleetApi.setLink, { controllerId, cut: true })
  await api.call(fobApi.update, { fobId, status: 'stolen' })
  await addFob(api, { reference: 'Fresh', areaId: site.areaId })
  await expect
    .poll(() => pending(api))
    .toMatchObject([
      { change: 'removed', fobName: 'Gone', controllerId, online: false },
      { change: 'stored', fobName: 'Fresh', controllerId, online: false },
    ])
  expect(await pending(api, { query: 'fresh' })).toMatchObject([{ fobName: 'Fresh' }])
  expect(await api.call(pendingChangeApi.list, { page: 2, per_page: 1 })).toMatchObject({
    totalCount: 2,
    datums: [{ fobName: 'Fresh' }],
  })

  const installer = await appointInstaller(tenant, { siteIds: [site.areaId] })
  for (const outsider of [installer, await tenant.addUser({ permissions: ['CONTROLLER_READ'] })]) {
    const unnamed = { fobId: null, fobName: null }
    expect(await pending(outsider.api, { controllerId })).toMatchObject([unnamed, unnamed])
    expect(await pending(outsider.api, { query: 'fresh' })).toEqual([])
  }

  await api.call(fleetApi.setLink, { controllerId, cut: false })
  await expect.poll(() => pending(api)).toEqual([])
})

it('counts a change that has not been compiled yet', async () => {
  const { api, inDatabase, clientId } = await newTenant()
  const { fobId } = await addFob(api, { reference: 'Gone' })
  // Only inside the writer's transaction is a mark sure not to have been taken.
  const { datums } = await inDatabase(async (work) => {
    await work.db
      .insert(accessMark)
      .values({ clientId, priority: 0, kind: 'fob', subjectIds: [fobId], markedAt: work.now })
    const actor = { permissions: new Set(['FOB_READ']) }
    return listPendingChanges({ ...work, actor }, { page: 1, per_page: 50, sort: 'since', change: 'removed' })
  })
  expect(datums).toMatchObject([{ change: 'removed', fobName: 'Gone', controllerId: null }])
})
