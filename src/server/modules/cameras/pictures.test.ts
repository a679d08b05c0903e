import { execFileSync } from 'node:child_process'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { ffmpegPhotographer, type Photographer } from '#agent/cameras/ffmpeg.ts'
import { cameraApi, stillApi } from '#contracts/cameras.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { purgeHistory } from '#modules/retention/index.ts'
import { addMs, DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { file } from '#platform/database/tables.ts'
import { SYSTEM } from '#platform/database/work.ts'
import { eventStill } from '#schema/cameras.ts'
import { addGatewayEntrance, LocalAgent } from '#testing/agents.ts'
import { addCamera, blankPhotographer, describePicture, stillOf } from '#testing/cameras.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, eventsAt, isInStep, reasonAt } from '#testing/doors.ts'
import { FakeCamera, LACKS_FFMPEG } from '#testing/fake-camera.ts'
import { addController, addDoor } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const PATIENCE = { timeout: 20_000, interval: 20 }

async function watchedEntrance(lent = {}) {
  const tenant = await newTenant()
  const { api } = tenant
  const entrance = await addGatewayEntrance(api)
  const { site, door, commDeviceId, code, controller } = entrance
  const fake = await FakeCamera.start()
  const { cameraId } = await addCamera(api, site, { ...fake.fields, commDeviceId, doorIds: [door.doorId] })
  const local = await LocalAgent.start(api.url, code, lent)
  onTestFinished(() => local.stop().then(() => fake.stop()))
  await vi.waitUntil(
    async () => local.agent.cameras.settings[0] && (await isInStep(api, controller)),
    PATIENCE,
  )
  const happen = (happening) => local.agent.perform({ kind: 'simulate', doorId: door.doorId, happening })
  const look = (quality) => api.call(cameraApi.picture, { cameraId, quality })
  const stills = () => tenant.inDatabase(({ db }) => db.select().from(eventStill))
  return { ...tenant, ...entrance, doorId: door.doorId, fake, cameraId, local, happen, look, stills }
}

describe.skipIf(LACKS_FFMPEG)('the live view', () => {
  it('shows the low stream, or the high one, and a missing path borrows the nearest', async () => {
    const { api, cameraId, look } = await watchedEntrance()
    expect(await describePicture((await look()).picture)).toBe('640x360 blue')
    expect(await describePicture((await look('high')).picture)).toBe('1920x1080 red')
    await api.call(cameraApi.update, { cameraId, lowPath: null })
    expect(await describePicture((await look()).picture)).toBe('640x360 lime')
  })

  it('is fetched once for many viewers, and never for none', async () => {
    const { fake, look } = await watchedEntrance()
    expect(fake.connectionCount).toBe(0)
    const views = await Promise.all(Array.from({ length: 12 }, () => look()))
    expect(new Set(views.map((it) => it.takenAt)).size).toBe(1)
    expect(fake.connectionCount).toBe(1)
    clock.advance(1500)
    expect((await look()).takenAt > views[0].takenAt).toBe(true)
  })

  it('says what is wrong, and keeps the last picture while the agent is away', async () => {
    const { api, cameraId, fake, local, look } = await watchedEntrance()
    const { fields } = fake
    const faultWith = async (change) => {
      await api.call(cameraApi.update, { cameraId, ...fields, ...change })
      return (await look()).fault
    }
    expect(await faultWith({ lowPath: '/nowhere' })).toBe('wrong-path')
    expect(await faultWith({ password: 'guess' })).toBe('wrong-password')
    const tries = fake.connectionCount
    clock.advance(1500)
    expect((await look()).fault).toBe('wrong-password')
    expect(fake.connectionCount).toBe(tries)
    expect(await faultWith({})).toBe(null)

    await fake.stop()
    clock.advance(1500)
    expect(await look()).toMatchObject({ fault: 'refused', picture: expect.any(String) })
    expect((await api.call(cameraApi.get, { cameraId })).fault).toBe('refused')
    await local.disconnect()
    await expect.poll(look).toMatchObject({ fault: 'agent-offline', picture: expect.any(String) })
  })

  it('says that ffmpeg is missing', async () => {
    const { look } = await watchedEntrance({
      photographer: ffmpegPhotographer('ffmpeg-that-is-not-installed'),
    })
    expect(await look()).toEqual({ fault: 'no-ffmpeg', picture: null, takenAt: null })
  })

  it('passes on nothing that is not a picture', async () => {
    const jpeg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>').toString(
      'base64',
    )
    const { look } = await watchedEntrance({ photographer: async () => ({ jpeg }) })
    expect(await look()).toEqual({ fault: 'unreadable', picture: null, takenAt: null })
  })

  it('can be tested by someone who may not see it', async () => {
    const { api, addUser, cameraId } = await watchedEntrance()
    await api.call(cameraApi.update, { cameraId, highPath: null, midPath: '/nowhere' })
    const fitter = await addUser({ permissions: ['CAMERA_READ', 'CAMERA_EDIT'] })
    expect((await fitter.api.call(cameraApi.test, { cameraId })).datums).toEqual([
      { quality: 'low', fault: null },
      { quality: 'mid', fault: 'wrong-path' },
    ])
  })
})

describe.skipIf(LACKS_FFMPEG)('a camera that hangs', () => {
  it('delays no read, revocation or unlock, and has its password in no arguments', async () => {
    const { api, site, door, doorId, controller, fake, happen, look } = await watchedEntrance({
      cameraLimitMs: HOUR_MS,
    })
    const { fobId, keycode } = await addActiveFob(api, site)
    fake.hangs = true
    const view = look()
    await happen('force')
    await expect.poll(() => fake.openCount, PATIENCE).toBe(2)
    const processes = execFileSync('ps', ['-ww', '-o', 'args', '--ppid', String(process.pid)]).toString()
    expect(processes).toContain('ffmpeg')
    expect(processes).not.toContain(fake.username)

    expect(await reasonAt(api, door, { keycode })).toBe('granted')
    await api.call(fobApi.update, { fobId, status: 'stolen' })
    await vi.waitUntil(() => isInStep(api, controller), PATIENCE)
    expect(await reasonAt(api, door, { keycode })).toBe('stolen')
    await api.call(fleetApi.unlock, { doorId })
    expect(fake.openCount).toBe(2)
    await fake.stop()
    await view
  })

  it('is given up, and its ffmpeg is killed', async () => {
    const { fake, look } = await watchedEntrance({ cameraLimitMs: 500 })
    fake.hangs = true
    expect((await look()).fault).toBe('no-answer')
    await expect.poll(() => fake.openCount).toBe(0)
  })
})

describe.skipIf(LACKS_FFMPEG)('a still', () => {
  it('is taken from the mid stream when a door is forced, and not when it closes', async () => {
    const { api, doorId, happen, stills } = await watchedEntrance()
    await happen('force')
    await happen('close')
    const { eventStillId, cameraName } = await stillOf(api, doorId, 'door-forced')
    const { contentType, body } = await api.call(stillApi.picture, { eventStillId })
    expect([cameraName, contentType]).toEqual(['Porch camera', 'image/webp'])
    expect(await describePicture(body)).toBe('1280x720 lime')
    expect(await stills()).toHaveLength(1)
  })

  it('is taken of a door that another agent serves', async () => {
    const { api, site, cameraId, local } = await watchedEntrance({ photographer: blankPhotographer })
    const hosted = await addController(api, site, { name: 'Hosted' })
    const { doorId } = await addDoor(api, site, hosted, { name: 'Side door' })
    await api.call(cameraApi.update, { cameraId, doorIds: [doorId] })
    await expect.poll(() => local.agent.cameras.settings[0].doorIds).toEqual([doorId])
    await api.call(fleetApi.simulateDoor, { doorId, happening: 'force' })
    expect((await stillOf(api, doorId, 'door-forced')).cameraName).toBe('Porch camera')
  })

  it('is taken at the time while offline, and sent afterwards', async () => {
    const { api, doorId, local, happen } = await watchedEntrance({ photographer: blankPhotographer })
    await local.disconnect()
    await happen('force')
    const { takenAt } = await vi.waitUntil(() => local.agent.cameras.tray.next)
    clock.advance(HOUR_MS / 6)
    local.connect()
    expect((await stillOf(api, doorId, 'door-forced')).takenAt).toBe(takenAt)
    await expect.poll(() => local.agent.cameras.tray.next).toBeUndefined()
  })

  it("is never taken afterwards, of another agent's event that arrives late", async () => {
    const photographer = vi.fn<Photographer>(blankPhotographer)
    const { api, site, cameraId, look } = await watchedEntrance({ photographer })
    const hosted = await addController(api, site, { name: 'Hosted' })
    const door = await addDoor(api, site, hosted, { name: 'Side door' })
    await api.call(cameraApi.update, { cameraId, doorIds: [door.doorId] })
    await reasonAt(api, door, { keycode: '0BADF00D' })
    await stillOf(api, door.doorId, 'access-refused')

    await api.call(fleetApi.setLink, { controllerId: hosted.controllerId, cut: true })
    await api.call(fleetApi.simulateDoor, { doorId: door.doorId, happening: 'force' })
    clock.advance(60_000)
    await api.call(fleetApi.setLink, { controllerId: hosted.controllerId, cut: false })
    await vi.waitUntil(
      async () => (await eventsAt(api, door)).some((it) => it.eventType === 'door-forced'),
      PATIENCE,
    )
    await look()
    expect(photographer.mock.calls.map(([, quality]) => quality)).toEqual(['mid', 'low'])
  })

  it("is not stored once a flapping door has had its day's allowance, though a read's is", async () => {
    const { api, door, doorId, happen, stills, inDatabase } = await watchedEntrance({
      photographer: blankPhotographer,
    })
    await happen('force')
    await stillOf(api, doorId, 'door-forced')
    const [{ eventStillId: _id, ...first }] = await stills()
    const earlier = Array.from({ length: 199 }, (_, index) => ({ ...first, eventId: -1 - index }))
    await inDatabase(({ db }) => db.insert(eventStill).values(earlier))

    await happen('close')
    await happen('force')
    await reasonAt(api, door, { keycode: '0BADF00D' })
    await stillOf(api, doorId, 'access-refused')
    expect(await stills()).toHaveLength(201)
  })

  it('is hidden with its event from a guest who may not see residents', async () => {
    const tenant = await watchedEntrance({ photographer: blankPhotographer })
    const { api, site, door, doorId, happen, server, clientId } = tenant
    const { keycode } = await addActiveFob(api, site)
    await reasonAt(api, door, { keycode })
    await stillOf(api, doorId, 'access-granted')
    await happen('close')
    await happen('force')
    await stillOf(api, doorId, 'door-forced')

    // No installer is given CAMERA_WATCH, so this is the line behind that one.
    const guest = { relationshipId: crypto.randomUUID(), kind: 'installer', residents: 'hidden' }
    const seen = await server.platform.transactions.confined(
      { clientId, siteIds: [site.siteId], guest },
      SYSTEM,
      ({ db }) => db.select().from(eventStill),
    )
    expect(seen.map((it) => it.eventType)).toEqual(['door-forced'])
  })

  it('outlives its camera, and is deleted with its file after 30 days', async () => {
    const { api, doorId, cameraId, happen, stills, server, inDatabase } = await watchedEntrance({
      photographer: blankPhotographer,
    })
    await happen('force')
    await stillOf(api, doorId, 'door-forced')
    await api.call(cameraApi.remove, { cameraId })
    const [{ fileId, storedAt }] = await stills()
    const ageBy = async (ms) => {
      await inDatabase(({ db }) => db.update(eventStill).set({ storedAt: addMs(storedAt, -ms) }))
      await purgeHistory.run(server.platform, {})
      await server.jobs.runQueued()
    }

    await ageBy(30 * DAY_MS - HOUR_MS)
    expect(await stills()).toHaveLength(1)
    await ageBy(30 * DAY_MS + HOUR_MS)
    expect(await stills()).toEqual([])
    expect(await inDatabase(({ db }) => db.$count(file))).toBe(0)
    await expect(server.platform.files.get(fileId)).rejects.toThrow('ENOENT')
  })
})
