import { expect, it } from 'vitest'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { addActiveFob, addEntrance, eventsAt, reasonAt } from '#testing/doors.ts'
import { newTenant } from '#testing/tenant.ts'

it('says so when a deleted fob has opened an offline door', async () => {
  const { api } = await newTenant()
  const { site, controller, door } = await addEntrance(api)
  const { controllerId } = controller
  const { fobId, keycode } = await addActiveFob(api, site)
  expect(await reasonAt(api, door, { keycode })).toBe('granted')

  await api.call(fleetApi.setLink, { controllerId, cut: true })
  await api.call(fobApi.remove, { fobId })
  expect(await reasonAt(api, door, { keycode })).toBe('granted')
  await api.call(fleetApi.setLink, { controllerId, cut: false })

  await expect
    .poll(async () => (await eventsAt(api, door)).map((event) => event.note))
    .toEqual(['This controller still held a fob that has been deleted', null])
})
