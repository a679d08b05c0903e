import { eq } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { fleetApi } from '#contracts/fleet.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { command } from '#schema/fleet.ts'
import { addActiveFob, addEntrance, eventsAt, reasonAt } from '#testing/doors.ts'
import { newTenant } from '#testing/tenant.ts'
import { presentAtDoor, waitUntilInStep } from './index.ts'

test('a door that was only just added can be unlocked, and the log and the audit say by whom', async () => {
  const { api, inDatabase, userId } = await newTenant()
  const { door } = await addEntrance(api, { unlockSeconds: 1 })
  await api.call(fleetApi.unlock, { doorId: door.doorId })

  expect(await eventsAt(api, door)).toMatchObject([
    { eventType: 'remote-unlock', note: 'Unlocked by Test User', granted: null },
  ])
  expect(
    await inDatabase(({ db }) => db.select().from(auditEntry).where(eq(auditEntry.action, 'unlock'))),
  ).toMatchObject([{ recordId: door.doorId, userId }])
  await expect.poll(async () => (await api.call(fleetApi.doorStatus, door)).state).toBe('secure')
})

test('a forced door raises an alarm, and stays forced until it is closed', async () => {
  const { api } = await newTenant()
  const { door } = await addEntrance(api)
  const states = []
  for (const happening of ['force', 'close', 'exit-button', 'open']) {
    await api.call(fleetApi.simulateDoor, { doorId: door.doorId, happening })
    states.push((await api.call(fleetApi.doorStatus, door)).state)
  }

  expect(states).toEqual(['forced', 'secure', 'unlocked', 'open'])
  expect(await eventsAt(api, door)).toMatchObject([
    { eventType: 'exit-button', alarmPriority: 0 },
    { eventType: 'door-closed', alarmPriority: 0 },
    { eventType: 'door-forced', alarmPriority: 20 },
  ])
})

test('a PIN on its way to a door is not readable in the database', async () => {
  const { api, inDatabase } = await newTenant()
  const { door } = await addEntrance(api)
  await reasonAt(api, door, { pin: '73915284' })

  const rows = await inDatabase(({ db }) => db.select().from(command))
  expect(rows).toHaveLength(1)
  expect(JSON.stringify(rows)).not.toContain('73915284')
})

test('a fob can be presented with nobody signed in', async () => {
  const { api, server, clientId } = await newTenant()
  const { site, controller, door } = await addEntrance(api)
  const { keycode } = await addActiveFob(api, site)

  await waitUntilInStep(server.platform, clientId)
  expect(await api.call(fleetApi.controllerSync, controller)).toMatchObject({
    inStep: true,
    fobCount: 1,
    pendingCount: 0,
  })
  expect(await presentAtDoor(server.platform, clientId, { doorId: door.doorId, keycode })).toMatchObject({
    granted: true,
  })
})
