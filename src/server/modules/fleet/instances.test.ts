import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { addGateway, LocalAgent } from '#testing/agents.ts'
import { Api } from '#testing/api.ts'
import { freshDatabase, scratchFolder } from '#testing/databases.ts'
import { addActiveFob, addEntrance, eventsAt, isInStep, reasonAt } from '#testing/doors.ts'
import { addController, addDoor } from '#testing/records.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'

// The embedded database serves only one instance.
test.runIf(process.env.LINTEL_TEST_DATABASE_URL)(
  'either of two instances reaches every door, and the second takes over hosting',
  async () => {
    const settings = await freshDatabase()
    const first = await startTestServer(settings)
    onTestFinished(first.stop)
    const key = readFileSync(join(settings.LINTEL_DATA, 'secret.key'), 'utf8').trim()
    const second = await startTestServer({
      ...settings,
      LINTEL_DATA: scratchFolder(),
      LINTEL_SECRET_KEY: key,
    })
    onTestFinished(second.stop)
    const { api: viaFirst } = await newTenant(first)
    const viaSecond = new Api(second.url, viaFirst.token)

    const { site, controller: hosted, door: hostedDoor } = await addEntrance(viaSecond)
    const { commDeviceId, code } = await addGateway(viaFirst, site)
    const remote = await addController(viaFirst, site, { commDeviceId })
    const remoteDoor = await addDoor(viaFirst, site, remote, { name: 'Side door' })
    const local = await LocalAgent.start(second.url, code)
    onTestFinished(() => local.stop())
    const { fobId, keycode } = await addActiveFob(viaFirst, site)
    await expect.poll(() => isInStep(viaFirst, remote)).toBe(true)
    expect(await reasonAt(viaFirst, remoteDoor, { keycode })).toBe('granted')

    await viaSecond.call(fleetApi.setLink, { controllerId: hosted.controllerId, cut: true })
    expect(await reasonAt(viaSecond, hostedDoor, { keycode })).toBe('granted')
    await viaSecond.call(fleetApi.setLink, { controllerId: hosted.controllerId, cut: false })
    await expect.poll(() => eventsAt(viaSecond, hostedDoor)).toHaveLength(1)

    await first.stop()
    await viaSecond.call(fobApi.update, { fobId, status: 'stolen' })
    expect(await reasonAt(viaSecond, hostedDoor, { keycode })).toBe('stolen')
    expect(await eventsAt(viaSecond, hostedDoor)).toHaveLength(2)
  },
)
