import { expect, it } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { previewOf } from '#contracts/access-preview.ts'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { holidayCalendarApi } from '#contracts/holidays.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { WEEKDAYS } from '#domain/time/time-profile.ts'
import { addGroup, addTimeProfile } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { addEntrance, isInStep, reasonAt } from '#testing/doors.ts'
import { addFob } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

async function office() {
  clock.set('2027-05-03T11:00:00Z')
  const tenant = await newTenant()
  const { api } = tenant
  const { site, controller, door } = await addEntrance(api)
  const { timeProfileId } = await addTimeProfile(api, 'Days', [
    { days: [...WEEKDAYS], start: '08:00', end: '18:00' },
  ])
  const { groupId } = await addGroup(api, { name: 'Staff' }, [{ doorId: door.doorId, timeProfileId }])
  const { fobId, keycode } = await addFob(api)
  await api.call(activationApi.activateFob, { fobId, groupId })
  async function reason() {
    await expect.poll(() => isInStep(api, controller)).toBe(true)
    return reasonAt(api, door, { keycode })
  }
  const why = (at) => api.call(accessApi.explain, { fobId, doorId: door.doorId, at })
  return { ...tenant, site, timeProfileId, holidayCalendarId: site.holidayCalendarId, reason, why }
}

it('gives a new client the three divisions, and a new site England and Wales', async () => {
  const { api, site } = await office()
  const { datums } = await api.call(holidayCalendarApi.list)
  expect(datums.map(({ name, sites }) => [name, sites.length])).toEqual([
    ['England and Wales', 1],
    ['Northern Ireland', 0],
    ['Scotland', 0],
  ])
  expect(
    await api.refusal(holidayCalendarApi.remove, { holidayCalendarId: site.holidayCalendarId }),
  ).toMatchObject({ status: 409 })
})

it('shuts the door on a holiday, says which, and follows each change to the calendar', async () => {
  const { api, site, timeProfileId, holidayCalendarId, reason, why } = await office()
  expect(await reason()).toBe('granted')

  const closing = { timeProfileId, onHolidays: 'closed' }
  expect((await api.call(previewOf(timeProfileApi.update), closing)).changes.fobCount).toBe(1)
  await api.call(timeProfileApi.update, closing)
  expect(await reason()).toBe('outside-time-profile')
  expect(JSON.stringify(await why('2027-05-03T11:00:00Z'))).toContain('but closed on Early May bank holiday')

  const takingOut = { holidayCalendarId, removedDays: ['2027-05-03'] }
  expect((await api.call(previewOf(holidayCalendarApi.update), takingOut)).changes.fobCount).toBe(1)
  await api.call(holidayCalendarApi.update, takingOut)
  expect(await reason()).toBe('granted')

  await api.call(holidayCalendarApi.update, {
    holidayCalendarId,
    ownDays: [{ date: '2027-05-03', name: 'Gala' }],
  })
  expect(await reason()).toBe('outside-time-profile')
  await api.call(areaApi.setHolidayCalendar, { areaId: site.areaId, holidayCalendarId: null })
  expect(await reason()).toBe('granted')
})

it("runs a profile's own periods on a holiday, into the next morning", async () => {
  const { api, timeProfileId, why } = await office()
  await api.call(timeProfileApi.update, {
    timeProfileId,
    onHolidays: 'own',
    holidayPeriods: [{ start: '22:00', end: '02:00' }],
  })
  expect((await why('2040-12-25T12:00:00Z')).granted).toBe(false)
  const smallHours = await why('2040-12-27T01:00:00Z')
  expect(smallHours.granted).toBe(true)
  expect(JSON.stringify(smallHours)).toContain('22:00 to 02:00 next day on Boxing Day')
})

it('previews no change for a calendar that no profile heeds', async () => {
  const { api, holidayCalendarId } = await office()
  const preview = await api.call(previewOf(holidayCalendarApi.update), {
    holidayCalendarId,
    division: 'scotland',
  })
  expect([preview.gains, preview.losses, preview.changes].map((side) => side.fobCount)).toEqual([0, 0, 0])
})

it('refuses days and rules that make no sense, and a user who is limited to some sites', async () => {
  const { api, addUser, site, holidayCalendarId, timeProfileId } = await office()
  const gala = { date: '2027-07-01', name: 'Gala' }
  expect(await api.refusal(holidayCalendarApi.update, { holidayCalendarId, ownDays: [gala, gala] })).toEqual(
    problemWith('ownDays.1.date', 'This date is already in the list'),
  )
  expect(
    await api.refusal(holidayCalendarApi.update, { holidayCalendarId, removedDays: ['2027-07-01'] }),
  ).toEqual(problemWith('removedDays', "01/07/2027 is not one of this calendar's bank holidays"))
  expect(await api.refusal(timeProfileApi.update, { timeProfileId, onHolidays: 'own' })).toEqual(
    problemWith('holidayPeriods', 'Add at least one period for holidays'),
  )
  const limited = await addUser({ siteIds: [site.areaId] })
  expect(
    (await limited.api.refusal(holidayCalendarApi.update, { holidayCalendarId, name: 'Ours' })).status,
  ).toBe(403)
})
