import { expect, test } from 'vitest'
import { areaApi } from '#contracts/areas.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { doorApi } from '#contracts/hardware.ts'
import { holidayCalendarApi } from '#contracts/holidays.ts'
import { lockdownApi } from '#contracts/lockdowns.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { addTimeProfile } from '#testing/access-records.ts'
import { addGatewayEntrance, LocalAgent } from '#testing/agents.ts'
import { clock } from '#testing/clock.ts'
import { addActiveFob, addEntrance, eventsAt, isInStep, reasonAt } from '#testing/doors.ts'
import { newTenant } from '#testing/tenant.ts'

const EVERY_DAY = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun']

test("a door unlocks and locks again on the site's clock while offline, and raises nothing meanwhile", async () => {
  clock.set('2027-06-30T05:30:00Z')
  const { api, server } = await newTenant()
  const { door, controller, code } = await addGatewayEntrance(api)
  const { doorId } = door
  const { timeProfileId } = await addTimeProfile(api, 'Trades', [
    { days: EVERY_DAY, start: '07:00', end: '07:05' },
  ])
  await api.call(doorApi.update, { doorId, holdOpenProfileId: timeProfileId })
  const local = await LocalAgent.start(server.url, code)
  const state = () => local.agent.doorStates(controller.controllerId).states[doorId]
  const cause = (happening) => local.agent.perform({ kind: 'simulate', doorId, happening })
  try {
    await expect.poll(() => isInStep(api, controller)).toBe(true)
    await local.restart()
    expect(state()).toBe('secure')
    clock.set('2027-06-30T06:00:00Z')
    await expect.poll(state, { timeout: 5000 }).toBe('on-schedule')
    await cause('force')
    expect(state()).toBe('open')
    await cause('close')
    clock.set('2027-06-30T06:05:00Z')
    await expect.poll(state, { timeout: 5000 }).toBe('secure')

    local.connect()
    clock.set('2027-06-30T05:35:00Z')
    await expect
      .poll(
        async () => new Set((await eventsAt(api, door)).map((it) => `${it.eventType} ${it.alarmPriority}`)),
      )
      .toEqual(new Set(['hold-open-began 0', 'door-closed 0', 'hold-open-ended 0']))
  } finally {
    await local.stop()
  }
})

test('a door stays locked on a holiday, if its profile is closed then', async () => {
  clock.set('2027-06-30T11:00:00Z')
  const { api } = await newTenant()
  const { timeProfileId } = await addTimeProfile(api, 'Days', [
    { days: EVERY_DAY, start: '07:00', end: '19:00' },
  ])
  await api.call(timeProfileApi.update, { timeProfileId, onHolidays: 'closed' })
  const { site, door } = await addEntrance(api, { holdOpenProfileId: timeProfileId })
  const state = async () => (await api.call(fleetApi.doorStatus, door)).state
  await expect.poll(state).toBe('on-schedule')

  const ownDays = [{ date: '2027-06-30', name: 'Gala day' }]
  const { holidayCalendarId } = await api.call(holidayCalendarApi.create, { name: 'Ours', ownDays })
  await api.call(areaApi.setHolidayCalendar, { areaId: site.areaId, holidayCalendarId })
  await expect.poll(state).toBe('secure')
})

test('fire release outranks lockdown, which outranks hold-open', async () => {
  const { api } = await newTenant()
  const { timeProfileId } = await addTimeProfile(api, 'Always', [
    { days: EVERY_DAY, start: '00:00', end: '24:00' },
  ])
  const { site, door } = await addEntrance(api, { holdOpenProfileId: timeProfileId })
  const { keycode } = await addActiveFob(api, site)
  const state = async () => (await api.call(fleetApi.doorStatus, door)).state
  const cause = (happening) => api.call(fleetApi.simulateDoor, { doorId: door.doorId, happening })
  await expect.poll(state).toBe('on-schedule')

  const begun = await api.call(lockdownApi.begin, { scope: 'client', residentsMayGoHome: false })
  await expect.poll(state).toBe('secure')
  await cause('fire-release')
  await expect.poll(state).toBe('fire-released')
  expect(await reasonAt(api, door, { keycode })).toBe('granted')
  await cause('fire-restored')
  expect(await reasonAt(api, door, { keycode })).toBe('lockdown')
  await api.call(lockdownApi.end, begun)
  await expect.poll(state).toBe('on-schedule')
})
