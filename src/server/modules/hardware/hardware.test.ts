import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { fobApi } from '#contracts/fobs.ts'
import { controllerApi, doorApi } from '#contracts/hardware.ts'
import { problemWith } from '#testing/api.ts'
import { addArea, addController, addDoor, addFob, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

describe('doors', () => {
  it("take their controller's first free number, up to its limit", async () => {
    const { api } = await newTenant()
    const site = await addSite(api)
    const controller = await addController(api, site, { name: 'Riser' })
    await addDoor(api, site, controller, { name: 'Second', number: 2 })
    const added = await Promise.all(
      Array.from({ length: 31 }, (_, index) => addDoor(api, site, controller, { name: `Door ${index}` })),
    )

    expect(added.map((door) => door.number).toSorted((a, b) => a - b)).toEqual([
      1,
      ...Array.from({ length: 30 }, (_, i) => i + 3),
    ])
    const another = { name: 'One more', areaId: site.areaId, controllerId: controller.controllerId }
    expect(await api.refusal(doorApi.create, another)).toEqual(
      problemWith('controllerId', 'Riser already has its limit of 32 doors'),
    )
    expect(await api.refusal(doorApi.create, { ...another, number: 33 })).toEqual(
      problemWith('number', 'Number must be at most 32'),
    )
    expect(await api.refusal(doorApi.create, { ...another, number: 2 })).toEqual(
      problemWith('number', 'Number is already used by another door on this controller'),
    )
  })

  it('stay at one site, with their controller and its comm device', async () => {
    const { api } = await newTenant()
    const [here, there] = [await addSite(api, 'Here'), await addSite(api, 'There')]
    const controller = await addController(api, here)
    const { doorId } = await addDoor(api, here, controller)
    const far = await addController(api, there, { name: 'Far' })
    const { commDeviceId } = await api.call(commDeviceApi.create, { name: 'Gateway', areaId: there.areaId })

    expect(await api.refusal(doorApi.update, { doorId, controllerId: far.controllerId })).toEqual(
      problemWith('controllerId', 'Far is at another site'),
    )
    expect(await api.refusal(doorApi.update, { doorId, areaId: there.areaId })).toEqual(
      problemWith('areaId', 'Hardware cannot be moved to another site'),
    )
    expect(
      await api.refusal(controllerApi.update, { controllerId: controller.controllerId, commDeviceId }),
    ).toEqual(problemWith('commDeviceId', 'Gateway is at another site'))
  })

  it('keep their controller from being deleted', async () => {
    const { api } = await newTenant()
    const site = await addSite(api)
    const controller = await addController(api, site, { name: 'Riser' })
    const { controllerId } = controller
    const { doorId } = await addDoor(api, site, controller)

    expect(await api.refusal(controllerApi.remove, { controllerId })).toEqual({
      status: 409,
      error: 'Riser cannot be deleted, as it is used by 1 door (Front door)',
    })
    await api.call(doorApi.remove, { doorId })
    await api.call(controllerApi.remove, { controllerId })
    expect((await api.call(controllerApi.list)).totalCount).toBe(0)
  })

  it('are reached on the way home, and never sideways, downwards or when groups-only', async () => {
    const { api } = await newTenant()
    const site = await addSite(api)
    const [alder, birch] = [
      await addArea(api, site, 'Block', 'Alder'),
      await addArea(api, site, 'Block', 'Birch'),
    ]
    const flat = await addArea(api, alder, 'Flat', 'Flat 1')
    const controller = await addController(api, site)
    const gate = await addDoor(api, site, controller, { name: 'Gate' })
    await addDoor(api, alder, controller, { name: 'Alder entrance' })
    await addDoor(api, alder, controller, { name: 'Plant room', groupsOnly: true })
    await addDoor(api, birch, controller, { name: 'Birch entrance' })
    await addDoor(api, await addArea(api, flat, 'Room', 'Study'), controller, { name: 'Study' })
    const { fobId } = await addFob(api)
    await addFob(api)
    await api.call(activationApi.activateFob, { fobId, areaId: flat.areaId })

    expect((await api.call(doorApi.list, { fobId })).datums.map((door) => door.name)).toEqual([
      'Gate',
      'Alder entrance',
    ])
    expect((await api.call(fobApi.list, { doorId: gate.doorId })).datums).toMatchObject([{ fobId }])
  })
})
