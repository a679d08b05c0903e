import { EventEmitter } from 'node:events'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { diallerFor } from '#agent/link/dial.ts'
import { CLOSE } from '#contracts/agent.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { controllerApi } from '#contracts/hardware.ts'
import { throttle } from '#platform/database/tables.ts'
import { enrolment } from '#schema/fleet.ts'
import { addGatewayEntrance, LocalAgent } from '#testing/agents.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, isInStep, reasonAt } from '#testing/doors.ts'
import { ScriptedAgent } from '#testing/scripted-agent.ts'
import { newTenant } from '#testing/tenant.ts'

async function gateway() {
  const tenant = await newTenant()
  // Every test calls from the same address.
  const forgetAttempts = () =>
    tenant.server.platform.transactions.acrossClients('test', async ({ db }) => {
      await db.delete(throttle)
    })
  await forgetAttempts()
  onTestFinished(forgetAttempts)
  const call = (hello: object) => {
    const agent = new ScriptedAgent(tenant.server.url, hello)
    onTestFinished(() => agent.wire.close(CLOSE.goingAway))
    return agent
  }
  return { ...tenant, ...(await addGatewayEntrance(tenant.api)), call }
}

describe('enrolment', () => {
  test('exchanges a code, once, for a secret, and stores neither', async () => {
    const { api, call, code, commDeviceId, inDatabase } = await gateway()
    expect(await api.call(fleetApi.enrolment, { commDeviceId })).toEqual({
      enrolledAt: null,
      codeExpiresAt: expect.any(String),
      online: false,
    })
    const stored = async () => JSON.stringify(await inDatabase(({ db }) => db.select().from(enrolment)))
    expect((await stored()).replaceAll('-', '')).not.toContain(code.replaceAll('-', ''))

    const { secret } = await call({ code: code.toLowerCase().replaceAll('-', ' ') }).next('welcome')
    expect(Buffer.from(secret, 'base64url')).toHaveLength(32)
    expect(await stored()).not.toContain(secret)
    expect(await api.call(fleetApi.enrolment, { commDeviceId })).toEqual({
      enrolledAt: expect.any(String),
      codeExpiresAt: null,
      online: true,
    })
    expect((await call({ code }).closed).code).toBe(CLOSE.notEnrolled)
    expect(await call({ secret }).next('welcome')).not.toHaveProperty('secret')
  })

  test('refuses a code that was replaced, and one that is thirty days old', async () => {
    const { api, call, code, commDeviceId } = await gateway()
    const replacement = await api.call(fleetApi.issueEnrolmentCode, { commDeviceId })
    expect((await call({ code }).closed).code).toBe(CLOSE.notEnrolled)
    clock.advance(30 * 86_400_000)
    expect((await call({ code: replacement.code }).closed).code).toBe(CLOSE.notEnrolled)
  })

  test('stops looking at codes from an address that keeps giving wrong ones', async () => {
    const { call, code } = await gateway()
    for (let attempt = 0; attempt < 20; attempt++) await call({ code: 'WRONG' }).closed
    expect((await call({ code }).closed).code).toBe(CLOSE.tooManyAttempts)
    clock.advance(10 * 60_000)
    expect(await call({ code }).next('welcome')).toHaveProperty('secret')
  })

  test('once revoked closes the connection, and the doors work on until the agent enrols again', async () => {
    const { api, server, call, code, commDeviceId, controller, site, door } = await gateway()
    const { keycode } = await addActiveFob(api, site)
    const local = await LocalAgent.start(server.url, code)
    await expect.poll(() => isInStep(api, controller)).toBe(true)
    await local.disconnect()
    const { secret } = local.agent.settings.values
    const connected = call({ secret })
    await connected.next('welcome')

    await api.call(fleetApi.revokeEnrolment, { commDeviceId })
    expect((await connected.closed).code).toBe(CLOSE.fenced)
    expect((await call({ secret }).closed).code).toBe(CLOSE.notEnrolled)
    expect((await api.call(controllerApi.get, controller)).online).toBe(false)
    const presented = { keycode, direction: 'in' } as const
    expect((await local.agent.perform({ kind: 'present', doorId: door.doorId, presented })).reason).toBe(
      'granted',
    )
    await local.stop()

    const next = await api.call(fleetApi.issueEnrolmentCode, { commDeviceId })
    const again = await LocalAgent.start(server.url, next.code, { folder: local.folder })
    onTestFinished(() => again.stop())
    await expect.poll(() => isInStep(api, controller)).toBe(true)
    expect(await reasonAt(api, door, { keycode })).toBe('granted')
  })
})

describe('a connection', () => {
  test('is fenced out by a newer one, and a confirmation from its generation counts for nothing', async () => {
    const { api, call, code, controller } = await gateway()
    const { controllerId } = controller
    const older = call({ code })
    const { secret, generation: oldGeneration } = await older.next('welcome')
    const newer = call({ secret })
    const { generation } = await newer.next('welcome')
    expect((await older.closed).code).toBe(CLOSE.fenced)

    await newer.next('assign')
    newer.wire.send({
      type: 'confirm',
      generation,
      lists: [{ controllerId, epoch: null, revision: 0, checksum: '0' }],
    })
    const [{ epoch, revision, checksum }] = (await newer.next('lists')).updates
    const lists = [{ controllerId, epoch, revision, checksum }]
    newer.wire.send({ type: 'confirm', generation: oldGeneration, lists })
    await newer.report([[1, null]])
    expect(await api.call(fleetApi.controllerSync, controller)).toMatchObject({
      online: true,
      confirmedRevision: 0,
    })

    newer.wire.send({ type: 'confirm', generation, lists })
    await expect.poll(() => isInStep(api, controller)).toBe(true)
  })

  test('is told to forget a controller that left while it was being told to serve it', async () => {
    const { api, call, code, controller } = await gateway()
    const { controllerId } = controller
    const agent = call({ code })
    const { generation } = await agent.next('welcome')
    expect((await agent.next('assign')).controllers).toMatchObject([{ controllerId }])

    await api.call(controllerApi.update, { controllerId, commDeviceId: null })
    agent.wire.send({
      type: 'confirm',
      generation,
      lists: [{ controllerId, epoch: null, revision: 0, checksum: '0' }],
    })
    expect((await agent.next('assign')).controllers).toEqual([])
  })

  test('is closed if it speaks another version, or nonsense', async () => {
    const { call, code } = await gateway()
    expect(await call({ code, protocol: 2 }).closed).toEqual({
      code: CLOSE.unsupported,
      reason: 'This server speaks version 1 of the protocol',
    })
    const babbler = call({ code })
    await babbler.next('welcome')
    babbler.wire.send({ type: 'sing' })
    expect((await babbler.closed).code).toBe(CLOSE.badMessage)
  })

  test('needs TLS at both ends, unless it stays on this machine', async () => {
    expect(() => diallerFor('http://lintel.invalid')).toThrow('must be an https URL')
    expect(() => diallerFor('lintel.invalid')).toThrow('must be a URL such as')

    const { platform } = (await newTenant()).server
    const socket = Object.assign(new EventEmitter(), { close: vi.fn<() => void>(), terminate() {} })
    const [route] = platform.manifests.flatMap((manifest) => manifest.sockets ?? [])
    route.accept(socket, { address: '192.0.2.1', isSecure: false }, platform)
    expect(socket.close).toHaveBeenCalledWith(CLOSE.unsupported, 'Agents must connect over TLS')
  })
})
