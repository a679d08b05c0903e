import { randomBytes } from 'node:crypto'
import { readdirSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import { expect, test, vi } from 'vitest'
import { FIRMWARE_CHUNK_BYTES } from '#contracts/agent-devices.ts'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { deviceApi } from '#contracts/devices.ts'
import { eventApi } from '#contracts/events.ts'
import { firmwareApi } from '#contracts/firmware.ts'
import { releaseApi } from '#contracts/firmware-releases.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { controllerApi } from '#contracts/hardware.ts'
import { nodeApi } from '#contracts/wiring.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { firmwareImage } from '#schema/firmware.ts'
import { addGatewayEntrance, LocalAgent } from '#testing/agents.ts'
import { problemWith } from '#testing/api.ts'
import { addEntrance, isInStep } from '#testing/doors.ts'
import { addImage } from '#testing/firmware.ts'
import { ScriptedAgent } from '#testing/scripted-agent.ts'
import { addStock, newUdn } from '#testing/stock.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'

async function setUp(makeEntrance = addEntrance) {
  const tenant = await newTenant()
  const { api } = tenant
  const entrance = await makeEntrance(api)
  const latest = async (deviceId) =>
    (await api.call(firmwareApi.updates, { deviceId, sort: '-createdAt' })).datums[0]
  return {
    ...tenant,
    ...entrance,
    controllerId: entrance.controller.controllerId,
    staff: (await newStaff()).api,
    latest,
    stage: ({ firmwareImageId }, deviceIds, install = true) =>
      api.call(firmwareApi.stage, { firmwareImageId, deviceIds, install }),
    reaches: (deviceId, wanted) =>
      expect.poll(() => latest(deviceId), { timeout: 10_000 }).toMatchObject(wanted),
  }
}

test('a staged image waits to be installed, and devices that cannot have it are skipped with the reason', async () => {
  const { api, staff, controllerId, latest, stage, reaches } = await setUp()
  const { nodeId } = await api.call(nodeApi.create, { controllerId, name: 'Relays', type: 'sem' })
  const image = await addImage(staff, 'sem')
  const { firmwareVersion } = image
  const whySkipped = async () => (await stage(image, [nodeId])).skipped[0].why

  const both = await Promise.all([1, 2].map(() => stage(image, [nodeId, controllerId], false)))
  expect(both.map((it) => it.stagedCount).toSorted((a, b) => a - b)).toEqual([0, 1])
  expect(both[0].skipped).toContainEqual(
    expect.objectContaining({
      deviceId: controllerId,
      why: 'It takes only System Controller images',
    }),
  )
  await reaches(nodeId, { state: 'staged', receivedBytes: image.byteCount })
  expect((await api.call(deviceApi.get, { deviceId: nodeId })).firmwareVersion).toBe('1.0.0')
  expect(await whySkipped()).toBe(`${firmwareVersion} is already on its way to it`)

  const firmwareUpdateIds = [(await latest(nodeId)).firmwareUpdateId]
  const stranger = (await newTenant()).api
  expect(await stranger.refusal(firmwareApi.stage, { deviceIds: [nodeId] })).toEqual(
    problemWith('deviceIds', 'Device not found'),
  )
  expect((await stranger.refusal(firmwareApi.cancel, { firmwareUpdateIds })).status).toBe(422)

  await api.call(firmwareApi.install, { firmwareUpdateIds })
  await reaches(nodeId, { state: 'installed' })
  expect(await whySkipped()).toBe(`It already runs ${firmwareVersion}`)
  expect(await api.call(firmwareApi.cancel, { firmwareUpdateIds })).toEqual({ changedCount: 0 })
  await expect
    .poll(async () => (await api.call(eventApi.list, { deviceId: nodeId })).datums)
    .toMatchObject([{ eventType: 'firmware-installed', note: `Version ${firmwareVersion}` }])
})

test('a download goes on from where it was, after a lost link and a restart', async () => {
  const { server, staff, code, controllerId, stage, reaches } = await setUp(addGatewayEntrance)
  const image = await addImage(staff, 'system-controller', { bytes: randomBytes(5.5 * FIRMWARE_CHUNK_BYTES) })
  await stage(image, [controllerId])

  const { files } = server.platform
  const getPart = files.getPart.bind(files)
  const offsets = []
  const spy = vi.spyOn(files, 'getPart').mockImplementation(async (fileId, offset, count) => {
    // The store's own check reads a byte of some files each minute.
    if (count !== FIRMWARE_CHUNK_BYTES) return getPart(fileId, offset, count)
    offsets.push(offset / FIRMWARE_CHUNK_BYTES)
    if (offsets.length === 4) await local.disconnect()
    return getPart(fileId, offset, count)
  })
  const local = await LocalAgent.start(server.url, code)
  try {
    await expect.poll(() => offsets.length).toBe(4)
    await local.restart()
    expect(statSync(local.agent.images.pathOf(image.firmwareImageId)).size).toBe(3 * FIRMWARE_CHUNK_BYTES)
    local.connect()
    await reaches(controllerId, { state: 'installed' })
    expect(offsets).toEqual([0, 1, 2, 3, 3, 4, 5])
    await expect.poll(() => readdirSync(join(local.folder, 'firmware'))).toEqual([])
  } finally {
    spy.mockRestore()
    await local.stop()
  }
})

test('the agent refuses a damaged image, one for another type, and what it has no way to update', async () => {
  const it = await setUp(addGatewayEntrance)
  const { api, server, staff, controller, controllerId, commDeviceId, stage, reaches } = it
  const local = await LocalAgent.start(server.url, it.code)
  try {
    const damaged = await addImage(staff, 'system-controller')
    const [{ fileId }] = await it.inDatabase(({ db }) =>
      db.select().from(firmwareImage).where(eq(firmwareImage.firmwareImageId, damaged.firmwareImageId)),
    )
    writeFileSync(join(server.platform.config.dataFolder, 'files', fileId), Buffer.alloc(damaged.byteCount))
    await stage(damaged, [controllerId])
    await reaches(controllerId, { state: 'failed', failure: 'checksum' })

    const sound = await addImage(staff, 'system-controller')
    await stage(sound, [controllerId], false)
    await reaches(controllerId, { state: 'staged' })
    await api.call(controllerApi.replace, { controllerId, udn: await addStock(api, 'dc2') })
    await reaches(controllerId, { state: 'failed', failure: 'wrong-type' })

    await expect.poll(() => isInStep(api, controller)).toBe(true)
    local.agent.controllerWith(controllerId).driver.firmware = undefined
    await stage(await addImage(staff, 'dc2'), [controllerId])
    await reaches(controllerId, { state: 'failed', failure: 'unsupported' })
    expect((await api.call(deviceApi.get, { deviceId: controllerId })).firmwareVersion).toBe('1.0.0')

    await it.inDatabase(({ db }) => db.update(commDevice).set({ udn: newUdn('communicator') }))
    await stage(await addImage(staff, 'communicator'), [commDeviceId])
    await reaches(commDeviceId, { state: 'failed', failure: 'not-for-agents' })
  } finally {
    await local.stop()
  }
})

test('withdrawing an image cancels what is waiting for it, and an agent gets no image that it has no order for', async () => {
  const { api, server, staff, site, controllerId, latest, stage } = await setUp()
  await api.call(fleetApi.setLink, { controllerId, cut: true })
  const image = await addImage(staff, 'system-controller')
  const { firmwareImageId } = image
  await stage(image, [controllerId])

  const { commDeviceId } = await api.call(commDeviceApi.create, { name: 'Other', areaId: site.areaId })
  const { code } = await api.call(fleetApi.issueEnrolmentCode, { commDeviceId })
  const other = new ScriptedAgent(server.url, { code })
  expect((await other.next('firmware')).orders).toEqual([])
  const { firmwareUpdateId } = await latest(controllerId)
  other.wire.send({
    type: 'firmware-progress',
    updates: [{ firmwareUpdateId, state: 'installed', receivedBytes: 8 }],
  })
  other.wire.send({ type: 'firmware-request', firmwareImageId, offset: 0 })
  expect((await other.next('firmware-chunk')).data).toBe('')
  other.wire.close(1001)
  expect(await latest(controllerId)).toMatchObject({ state: 'waiting', status: 'offline' })

  expect(await staff.call(releaseApi.withdraw, { firmwareImageId, reason: 'Faulty' })).toEqual({
    cancelledCount: 1,
  })
  expect(await latest(controllerId)).toMatchObject({ state: 'cancelled', toVersion: image.firmwareVersion })
})
