import { randomUUID } from 'node:crypto'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import { expect, onTestFinished, test, vi } from 'vitest'
import { eventApi } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { controllerApi } from '#contracts/hardware.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { accessEntry, accessList, accessMark, listConfirmation } from '#schema/access-lists.ts'
import { journal } from '#schema/events.ts'
import { addTimeProfile } from '#testing/access-records.ts'
import { addGatewayEntrance, LocalAgent } from '#testing/agents.ts'
import { addActiveFob, eventsAt, isInStep, reasonAt } from '#testing/doors.ts'
import { addArea, addController, addDoor } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'
import { compileChunk } from './compiler/compile-chunk.ts'
import { waitUntilInStep } from './index.ts'
import { tidyFleet } from './tidy-up.ts'

async function connectedSite() {
  const tenant = await newTenant()
  const { api, server, clientId } = tenant
  const entrance = await addGatewayEntrance(api)
  const fob = await addActiveFob(api, entrance.site)
  const local = await LocalAgent.start(server.url, entrance.code)
  onTestFinished(() => local.stop())
  async function settle() {
    await expect.poll(() => isInStep(api, entrance.controller)).toBe(true)
    await waitUntilInStep(server.platform, clientId)
  }
  await settle()
  /** The updates that the agent is sent from now on. */
  function watch() {
    const update = vi.spyOn(local.agent, 'update')
    return () => update.mock.calls.flatMap(([updates]) => updates)
  }
  const holds = (keycode) =>
    Boolean(local.agent.lists.get(entrance.controller.controllerId)?.find({ keycode }))
  return { ...tenant, ...entrance, fob, local, settle, watch, holds }
}

function addManyFobs({ db, clientId }, siteId: string, count: number) {
  return db.execute(sql`
    with added as (
      insert into fob (client_id, keycode)
      select ${clientId}, lpad(n::text, 8, '0') from generate_series(1, ${count}) n returning fob_id
    )
    insert into activation (client_id, site_id, fob_id, area_id, date_added)
    select ${clientId}, ${siteId}, fob_id, ${siteId}, now() from added`)
}

test('a change sends only what changed, and only to the controllers that it concerns', async () => {
  const { api, site, commDeviceId, controller, fob, settle, watch } = await connectedSite()
  const block = await addArea(api, site, 'Block', 'Oak House')
  const other = await addController(api, block, { commDeviceId })
  await addDoor(api, block, other)
  await addActiveFob(api, block)
  const { timeProfileId } = await addTimeProfile(api)
  await api.call(fobApi.update, { fobId: fob.fobId, timeProfileId })
  await settle()

  const sent = watch()
  await api.call(fobApi.update, { fobId: fob.fobId, reference: 'Only a label' })
  await api.call(timeProfileApi.update, {
    timeProfileId,
    periods: [{ days: ['sun'], start: '09:00', end: '10:00' }],
  })
  await settle()
  await api.call(fobApi.update, { fobId: fob.fobId, status: 'lost' })
  await settle()
  const { controllerId } = controller
  expect(sent()).toMatchObject([
    { controllerId, rules: expect.stringContaining('"sun"'), stored: [], removed: [] },
    { controllerId, rules: expect.not.stringContaining(timeProfileId), stored: [], removed: [fob.fobId] },
  ])
})

test('a revocation is compiled, and sent, ahead of a backlog', async () => {
  const { api, inDatabase, site, controller, fob, local, settle, watch } = await connectedSite()
  await local.disconnect()
  await inDatabase(async (work) => {
    await addManyFobs(work, site.areaId, 2500)
    await work.db.execute(sql`update fob set status = 'stolen' where fob_id = ${fob.fobId}`)
    expect(await compileChunk(work, 1000)).toEqual({ fobCount: 1, hasMore: true })
    expect(await work.db.select().from(accessEntry)).toMatchObject([{ fobId: fob.fobId, rules: null }])
  })
  await expect.poll(() => inDatabase(({ db }) => db.$count(accessMark))).toBe(0)
  const { fobId } = await api.call(fobApi.find, { keycode: '00000007' })
  await api.call(fobApi.update, { fobId, status: 'stolen' })
  await expect.poll(() => inDatabase(({ db }) => db.$count(accessMark))).toBe(0)

  const sent = watch()
  local.connect()
  await settle()
  expect(sent().length).toBeGreaterThan(2)
  expect(sent()[0]).toMatchObject({ removed: [fob.fobId, fobId], startsSnapshot: false, checksum: null })
  expect(sent().flatMap((update) => update.stored)).toHaveLength(2499)
  expect(await api.call(fleetApi.controllerSync, controller)).toMatchObject({
    fobCount: 2499,
    pendingCount: 0,
  })
})

test('a list that has drifted is found by its checksum and repaired in chunks, with the doors working meanwhile', async () => {
  const { api, server, inDatabase, site, fob, local, settle, watch, holds } = await connectedSite()
  await inDatabase((work) => addManyFobs(work, site.areaId, 1200))
  await settle()
  await api.call(fobApi.remove, { fobId: fob.fobId })
  await settle()
  const last = await addActiveFob(api, site)
  await settle()

  await local.restart(() => {
    const path = join(local.folder, 'lists.log')
    writeFileSync(path, readFileSync(path, 'utf8').replace(`"removed":["${fob.fobId}"]`, '"removed":[]'))
  })
  await tidyFleet.run(server.platform, {})
  expect(holds(fob.keycode)).toBe(true)

  const heldThroughout = []
  const apply = local.agent.update.bind(local.agent)
  local.agent.update = (updates) => apply(updates).then(() => void heldThroughout.push(holds(last.keycode)))
  const sent = watch()
  local.connect()
  await expect.poll(() => holds(fob.keycode)).toBe(false)
  await settle()
  expect(sent().map((update) => update.startsSnapshot)).toEqual([true, false])
  expect(heldThroughout).toEqual([true, true])
})

test('a new epoch forces a snapshot, and a replay of the events that a restored backup lacks', async () => {
  const { api, server, clientId, inDatabase, door, fob, local, watch } = await connectedSite()
  await reasonAt(api, door, { keycode: fob.keycode })
  await local.disconnect()
  await server.platform.transactions.acrossClients('test', ({ db }) =>
    db.execute(sql`delete from event where client_id = ${clientId}`),
  )
  await inDatabase(async ({ db }) => {
    await db.delete(journal)
    await db.update(accessList).set({ epoch: randomUUID() })
  })

  const sent = watch()
  local.connect()
  await expect.poll(() => eventsAt(api, door)).toMatchObject([{ keycode: fob.keycode, granted: true }])
  await expect.poll(sent).toMatchObject([{ startsSnapshot: true, stored: [expect.any(String)] }])
  expect((await api.call(eventApi.gaps)).datums).toEqual([])
})

test("the agent's file of changes is rewritten before it grows far beyond the list", async () => {
  const { inDatabase, site, local, settle, holds } = await connectedSite()
  await inDatabase((work) => addManyFobs(work, site.areaId, 1000))
  for (let round = 0; round < 6; round++) {
    await settle()
    await inDatabase(({ db }) => db.execute(sql`update fob set extra_time = not extra_time`))
  }
  await settle()
  const [before] = [...local.agent.lists.values()]

  expect(statSync(join(local.folder, 'lists.log')).size).toBeLessThan(6 * before.byteCount)
  await local.restart()
  expect([...local.agent.lists.values()].map((list) => list.position)).toEqual([before.position])
  expect(holds('00000500')).toBe(true)
})

test('a controller moves from a comm device to the server and back, and is pending while nobody serves it', async () => {
  const { api, commDeviceId, controller, door, fob, local, settle, holds } = await connectedSite()
  const { controllerId } = controller
  await api.call(controllerApi.update, { controllerId, commDeviceId: null })
  expect(await reasonAt(api, door, { keycode: fob.keycode })).toBe('granted')
  await expect.poll(() => local.agent.lists.size).toBe(0)

  await local.disconnect()
  await api.call(controllerApi.update, { controllerId, commDeviceId })
  expect(await api.call(fleetApi.delivery, fob)).toMatchObject({
    pending: [{ online: false }],
    confirmed: [],
  })
  expect(await api.refusal(fleetApi.simulateRead, { doorId: door.doorId, keycode: fob.keycode })).toEqual({
    status: 409,
    error: 'Front door is offline',
  })
  expect((await api.refusal(fleetApi.setLink, { controllerId, cut: true })).status).toBe(409)
  local.connect()
  await settle()
  expect(holds(fob.keycode)).toBe(true)
})

test('tidying up keeps what delivery shows, and drops the rest', async () => {
  const { api, server, inDatabase, site, fob, settle } = await connectedSite()
  const deleted = await addActiveFob(api, site)
  await settle()
  await api.call(fobApi.remove, { fobId: deleted.fobId })
  await api.call(fobApi.update, { fobId: fob.fobId, status: 'lost' })
  await settle()
  const before = await api.call(fleetApi.delivery, fob)

  await tidyFleet.run(server.platform, {})
  expect(await api.call(fleetApi.delivery, fob)).toEqual(before)
  expect(
    await inDatabase(async ({ db }) => [await db.$count(accessEntry), await db.$count(listConfirmation)]),
  ).toEqual([1, 1])
})
