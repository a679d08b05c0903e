import { describe, expect, it } from 'vitest'
import { controllerApi } from '#contracts/hardware.ts'
import { areaScanApi, controllerScanApi } from '#contracts/udn-scans.ts'
import { nodeApi, readerApi } from '#contracts/wiring.ts'
import { problemWith } from '#testing/api.ts'
import { addEntrance } from '#testing/doors.ts'
import { addController, addDoor, addSite } from '#testing/records.ts'
import { addStock, newUdn } from '#testing/stock.ts'
import { newTenant } from '#testing/tenant.ts'

describe('scanning', () => {
  it('judges a UDN in the words of the specification', async () => {
    const { api } = await newTenant()
    const { controllerId } = await addController(api, await addSite(api), { udn: await addStock(api, 'dc2') })
    for (const [udn, message] of [
      ['0912345', 'Not a valid UDN'],
      ['FF123456', 'UDN is not the correct node type'],
      [await addStock(api, 'communicator'), 'UDN is not the correct node type'],
      [await addStock(api, 'dc1'), 'UDN is not the correct node type'],
      [newUdn('sem'), 'UDN is not in stockroom'],
    ]) {
      expect(await api.refusal(controllerScanApi.judge, { controllerId, udn })).toEqual(
        problemWith('udn', message),
      )
    }
  })

  it('fits a whole list to an area or none of it, and names the scan at fault', async () => {
    const { api } = await newTenant()
    const {
      site: { areaId },
      door: { doorId },
    } = await addEntrance(api)
    const [dc2, sem, reader] = [
      await addStock(api, 'dc2'),
      await addStock(api, 'sem'),
      await addStock(api, 'reader'),
    ]
    const good = [
      { udn: dc2, name: 'Riser' },
      { udn: sem, controller: dc2 },
    ]
    const elsewhere = await addSite(api, 'Elsewhere')
    const far = await addDoor(api, elsewhere, await addController(api, elsewhere), { name: 'Far' })

    for (const [last, property, message] of [
      [{ udn: sem }, 'devices.2.udn', 'UDN is a duplicate'],
      [{ udn: reader }, 'devices.2.doorId', 'Door is required'],
      [{ udn: reader, doorId: far.doorId }, 'devices.2.doorId', 'Far is at another site'],
      [
        { udn: await addStock(api, 'iom'), controller: far.controllerId },
        'devices.2.controller',
        'Controller not found at this site',
      ],
    ]) {
      expect(await api.refusal(areaScanApi.fit, { areaId, devices: [...good, last] })).toEqual(
        problemWith(property, message),
      )
    }
    expect((await api.call(controllerApi.list, { areaId })).totalCount).toBe(1)

    await api.call(areaScanApi.fit, { areaId, devices: [...good, { udn: reader, doorId }] })
    expect((await api.call(nodeApi.list)).datums).toMatchObject([
      { name: `SEM ${sem}`, controllerName: 'Riser' },
    ])
    expect((await api.call(readerApi.list)).datums).toMatchObject([{ udn: reader, doorId }])
  })

  it('gives a UDN to a record that waits for one, and never takes the place of another', async () => {
    const { api } = await newTenant()
    const { controllerId } = (await addEntrance(api)).controller
    const { nodeId } = await api.call(nodeApi.create, { controllerId, type: 'sem', name: 'Planned' })
    const [udn, dc1] = [await addStock(api, 'sem'), await addStock(api, 'dc1')]
    expect((await api.call(controllerScanApi.judge, { controllerId, udn })).vacancies).toMatchObject([
      { recordId: nodeId },
    ])

    const devices = [
      { udn, recordId: nodeId },
      { udn: dc1, recordId: controllerId },
    ]
    await api.call(controllerScanApi.fit, { controllerId, devices })
    expect((await api.call(nodeApi.list)).datums).toMatchObject([{ name: 'Planned', udn }])
    expect((await api.call(controllerApi.get, { controllerId })).model).toBe('dc1')
    const again = [{ udn: await addStock(api, 'sem'), recordId: nodeId }]
    expect((await api.refusal(controllerScanApi.fit, { controllerId, devices: again })).status).toBe(422)
  })
})
