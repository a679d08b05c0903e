import { afterEach, expect, test } from 'vitest'
import { zoneApi } from '#contracts/zones.ts'
import { addGateway, LocalAgent } from '#testing/agents.ts'
import { addActiveFob, isInStep } from '#testing/doors.ts'
import { addController, addDoor, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const running = []
afterEach(() => Promise.all(running.splice(0).map((local) => local.stop())))

/** Two doors on two controllers, which one agent serves or two. */
async function aZone(agentCount: number) {
  const { api, server } = await newTenant()
  const site = await addSite(api)
  const gateways = []
  for (let n = 0; n < agentCount; n++) gateways.push(await addGateway(api, site, `Gateway ${n}`))
  const doors = []
  for (const n of [0, 1]) {
    const controller = await addController(api, site, { commDeviceId: gateways[n % agentCount].commDeviceId })
    doors.push(await addDoor(api, site, controller, { name: `Door ${n}`, readsOut: true }))
  }
  const { zoneId } = await api.call(zoneApi.create, {
    name: 'Gym',
    siteId: site.siteId,
    antiPassback: 'hard',
    maxOccupancy: 1,
    doorIds: doors.map((it) => it.doorId),
  })
  const fobs = [await addActiveFob(api, site), await addActiveFob(api, site)]
  const agents = await Promise.all(gateways.map(({ code }) => LocalAgent.start(server.url, code)))
  running.push(...agents)
  for (const door of doors) await expect.poll(() => isInStep(api, door)).toBe(true)

  const read = async (n, { keycode }, direction = 'in') => {
    const action = { kind: 'present', doorId: doors[n].doorId, presented: { keycode, direction } }
    return (await agents[n % agentCount].agent.perform(action)).reason
  }
  /** How an agent would judge an entry, without making one. */
  const view = (n, { fobId }) => {
    const { agent } = agents[n]
    const list = agent.lists.get(doors[n].controllerId)
    return agent.zones.situationFor(list.doors[0].zone, fobId, Date.now(), list.timetable.clock)
  }
  const inside = async () => (await api.call(zoneApi.occupants, { zoneId })).datums.map((it) => it.fobId)
  return { agents, fobs, read, view, inside }
}

test('one agent enforces a zone across its controllers with no server, and after a restart', async () => {
  const { agents, fobs, read, inside } = await aZone(1)
  const [ada, ben] = fobs
  await agents[0].disconnect()
  expect(await read(0, ada)).toBe('granted')
  await agents[0].restart()
  expect([await read(1, ada), await read(1, ben)]).toEqual(['anti-passback', 'zone-full'])
  expect([await read(1, ada, 'out'), await read(0, ben)]).toEqual(['granted', 'granted'])
  agents[0].connect()
  await expect.poll(inside).toEqual([ben.fobId])
})

test('while one of two agents is offline, neither refuses on what it cannot know', async () => {
  const { agents, fobs, read, view } = await aZone(2)
  const [ada, ben] = fobs
  await read(0, ada)
  await expect.poll(() => view(1, ada)).toEqual({ antiPassback: 'hard', alreadyInside: true, full: true })

  await agents[1].disconnect()
  expect([await read(1, ada), await read(1, ben)]).toEqual(['granted', 'granted'])
  await expect.poll(() => view(0, ada)).toEqual({ antiPassback: 'soft', alreadyInside: true, full: false })
  agents[1].connect()
  await expect.poll(() => view(0, ben)).toEqual({ antiPassback: 'hard', alreadyInside: true, full: true })
})

test('an entry that is reported late, or twice, does not undo a later leaving', async () => {
  const { agents, fobs, read, view, inside } = await aZone(2)
  const [ada, ben] = fobs
  await agents[1].disconnect()
  await read(1, ada)
  await read(1, ben)
  await read(0, ada, 'out')
  agents[1].connect()
  await expect.poll(inside).toEqual([ben.fobId])
  await expect.poll(() => view(1, ada)).toMatchObject({ antiPassback: 'hard', alreadyInside: false })

  await read(0, ben, 'out')
  await expect.poll(inside).toEqual([])
  await agents[1].disconnect()
  const { journal } = agents[1].agent
  await journal.rewind()
  agents[1].connect()
  await expect.poll(() => journal.acknowledged).toBe(journal.last)
  expect(await inside()).toEqual([])
})
