import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { eventApi } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { controllerApi } from '#contracts/hardware.ts'
import { AgentProcess, addGatewayEntrance } from '#testing/agents.ts'
import { freshDatabase, scratchFolder } from '#testing/databases.ts'
import { addActiveFob, isInStep, reasonAt } from '#testing/doors.ts'
import { completeSetup, LintelProcess, serveProcess } from '#testing/lintel-process.ts'
import { addController, addDoor } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

function endingWithTest<Started extends LintelProcess>(started: Started) {
  onTestFinished(async () => {
    await started.stop('SIGKILL')
  })
  return started
}

/** Presents one new keycode after another until it is stopped, and notes each that was answered. */
function streamReads(prefix: string, present: (keycode: string) => Promise<unknown>) {
  const answered: string[] = []
  let isRunning = true
  const done = (async () => {
    for (let count = 0; isRunning; count++) {
      const keycode = prefix + String(count).padStart(7, '0')
      if (await present(keycode).catch(() => undefined)) answered.push(keycode)
      await sleep(10)
    }
  })()
  return {
    answered,
    async goesOn() {
      const before = answered.length
      await expect.poll(() => answered.length, { timeout: 30_000 }).toBeGreaterThan(before + 5)
    },
    stop() {
      isRunning = false
      return done
    },
  }
}

async function storedKeycodes(api) {
  const keycodes = []
  let cursor
  do {
    const page = await api.call(eventApi.list, { granted: false, per_page: 500, cursor })
    keycodes.push(...page.datums.map((it) => it.keycode))
    cursor = page.nextCursor
  } while (cursor)
  return keycodes
}

test('killing the server or the agent during a stream of reads loses none and stores none twice, and doors decide as before', async () => {
  const settings = await freshDatabase()
  const first = await serveProcess(settings)
  endingWithTest(first.process)
  const api = await completeSetup(first)
  const { site, code, controller, door } = await addGatewayEntrance(api)
  const hostedDoor = await addDoor(api, site, await addController(api, site, { name: 'Hosted' }), {
    name: 'Side door',
  })
  const resident = await addActiveFob(api, site)
  const stolen = await addActiveFob(api, site)
  const folder = scratchFolder()
  let agent = endingWithTest(new AgentProcess(first.url, folder, code))
  await expect.poll(() => isInStep(api, controller)).toBe(true)
  await api.call(fobApi.update, { fobId: stolen.fobId, status: 'stolen' })
  await expect.poll(() => isInStep(api, controller)).toBe(true)

  const { doorId } = door
  const typed = streamReads('A', (keycode) => agent.type({ doorId, keycode }))
  const simulated = streamReads('B', (keycode) => reasonAt(api, hostedDoor, { keycode }))
  onTestFinished(async () => {
    await Promise.all([typed.stop(), simulated.stop()])
  })
  async function killAgent() {
    await typed.goesOn()
    await agent.stop('SIGKILL')
    agent = endingWithTest(new AgentProcess(first.url, folder))
    await typed.goesOn()
  }

  await killAgent()
  await expect.poll(() => isInStep(api, controller)).toBe(true)
  await simulated.goesOn()
  await first.process.stop('SIGKILL')
  await killAgent()
  expect(await agent.type({ doorId, keycode: resident.keycode })).toEqual({
    granted: true,
    reason: 'granted',
  })
  expect(await agent.type({ doorId, keycode: stolen.keycode })).toMatchObject({ granted: false })

  endingWithTest((await serveProcess({ ...settings, PORT: new URL(first.url).port })).process)
  expect(await reasonAt(api, hostedDoor, { keycode: resident.keycode })).toBe('granted')
  await killAgent()
  await Promise.all([typed.stop(), simulated.stop()])

  const answered = [...typed.answered, ...simulated.answered, stolen.keycode]
  const missing = async () => {
    const stored = new Set(await storedKeycodes(api))
    return answered.filter((keycode) => !stored.has(keycode))
  }
  await expect.poll(missing, { interval: 250 }).toEqual([])
  const stored = await storedKeycodes(api)
  expect(stored).toEqual([...new Set(stored)])
  expect((await api.call(eventApi.gaps)).datums).toEqual([])
}, 120_000)

test('an agent answers typed lines, obeys an unlock, and goes offline when it is stopped', async () => {
  const { api, server } = await newTenant()
  const { code, controller, door } = await addGatewayEntrance(api)
  const { doorId, controllerId } = door
  const folder = scratchFolder()
  const agent = endingWithTest(new AgentProcess(server.url, folder, code))
  await expect.poll(() => isInStep(api, controller)).toBe(true)

  expect(await agent.type('hello')).toEqual({ error: expect.stringContaining('Type doors') })
  expect(await agent.type({ doorId, keycode: '123' })).toMatchObject({ errors: [{ property: 'keycode' }] })
  expect(await agent.type({ doorId: controllerId, keycode: 'DEADBEEF' })).toEqual({
    error: 'This agent has no such virtual door',
  })
  await api.call(fleetApi.unlock, { doorId })
  expect(await agent.type({ doorId, happening: 'open' })).toEqual({ done: true })
  expect(await agent.type('doors')).toEqual({ controllers: [{ controllerId, states: { [doorId]: 'open' } }] })

  const { secret } = JSON.parse(readFileSync(join(folder, 'settings.json'), 'utf8'))
  expect(await agent.stop()).toBe(0)
  expect(agent.output).not.toContain(secret)
  await expect.poll(async () => (await api.call(controllerApi.get, controller)).online).toBe(false)
})

test('an agent that cannot enrol says why, and exits', async () => {
  const { url } = (await newTenant()).server
  for (const [settings, message] of [
    [{}, 'Say where the server is'],
    [{ LINTEL_SERVER: url }, 'has not enrolled yet'],
    [{ LINTEL_SERVER: url, LINTEL_ENROLMENT_CODE: 'WRONG' }, 'The enrolment code is wrong'],
  ]) {
    const agent = endingWithTest(
      new LintelProcess(['agent'], { LINTEL_AGENT_DATA: scratchFolder(), ...settings }),
    )
    expect(await agent.exited).toBe(1)
    expect(agent.output).toContain(message)
  }
})
