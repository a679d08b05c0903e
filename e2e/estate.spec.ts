import { readFile } from 'node:fs/promises'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { addDoorIn, addGroup, addTimeProfile, NIGHT_SHIFT } from '#testing/access-records.ts'
import { isInStep, reasonAt } from '#testing/doors.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addArea, addController, addSite } from '#testing/records.ts'
import { accessibilityFaults, choose, expect, signInAt, test } from './support/test.ts'

/** What the installer leaves behind: doors, and no flats or fobs. */
async function fitDoors(lintel) {
  const api = await completeSetup(lintel)
  const site = await addSite(api)
  const { controllerId } = await addController(api, site)
  const alder = await addArea(api, site, 'Block', 'Alder House')
  const birch = await addArea(api, site, 'Block', 'Birch House')
  const doors = [
    await addDoorIn(api, alder, 'Alder lobby', { controllerId }),
    await addDoorIn(api, birch, 'Birch lobby', { controllerId }),
    await addDoorIn(api, site, 'Bin store', { controllerId, groupsOnly: true }),
  ]
  await addGroup(api, { name: 'Bins' }, [{ doorId: doors[2].doorId }])

  /** At the Alder lobby, the Birch lobby and the bin store. */
  async function answersTo(keycode) {
    await expect.poll(() => isInStep(api, { controllerId })).toBe(true)
    const reasons = []
    for (const door of doors) reasons.push(await reasonAt(api, door, { keycode }))
    return reasons
  }
  return { alder, lobby: doors[0], answersTo }
}

const countEffort = (page) =>
  page.evaluate(() => {
    globalThis.effort = { clicks: 0, keys: 0 }
    addEventListener('pointerdown', () => globalThis.effort.clicks++, true)
    addEventListener('keydown', () => globalThis.effort.keys++, true)
  })

test.describe.configure({ mode: 'parallel' })

const AT_HOME = ['granted', 'no-access', 'granted']

test('a housing officer sets up a block, replaces a lost fob, and is kept from locking people out', async ({
  page,
  lintel,
}) => {
  const { alder, lobby, answersTo } = await fitDoors(lintel)
  const { keyboard } = page
  const warning = page.getByRole('dialog', { name: 'This changes who can get in' })
  const block = `${lintel.url}/administration/area/${alder.areaId}`
  await signInAt(page, block)

  await test.step('48 flats with three fobs each', async () => {
    await countEffort(page)
    await page.getByRole('link', { name: 'Add many sub-areas' }).click()
    await expect(page.getByLabel('Last')).toBeFocused()
    await keyboard.type('49')
    await keyboard.press('Tab')
    await keyboard.type('13')
    await expect(page.getByRole('region', { name: 'Areas to be added' })).toContainText('Flat 12Flat 14')
    await keyboard.press('Enter')

    await expect(page.getByLabel('First keycode')).toBeFocused()
    await keyboard.type('00a10001')
    const plan = page.getByRole('region', { name: 'Which fob goes where' })
    await expect(plan.locator('tr').last()).toHaveText('Flat 49Flat 49 C00A10090')
    await keyboard.press('Enter')
    await warning.getByRole('button', { name: 'Issue them' }).click()

    await expect(page.getByText('144 fobs issued')).toBeVisible()
    await page.getByRole('combobox', { name: 'Group' }).click()
    await page.getByRole('option', { name: 'Bins' }).click()
    const form = page.getByRole('dialog')
    await expect(form).toContainText('144 fobs would gain 1 door')
    expect(await accessibilityFaults(page, '[role=dialog]')).toEqual([])
    await form.getByRole('button', { name: 'Export' }).click()
    const download = page.waitForEvent('download')
    await page.getByRole('menuitem', { name: 'CSV file' }).click()
    expect(await readFile(await (await download).path(), 'utf8')).toContain('Flat 14,Flat 14 A,00A10025')
    await form.getByRole('button', { name: 'Activate' }).click()
    await expect(form).toHaveCount(0)

    expect(await page.evaluate(() => globalThis.effort)).toEqual({ clicks: 7, keys: 15 })
    expect(await answersTo('00A10001')).toEqual(AT_HOME)
    expect(await answersTo('00A10090')).toEqual(AT_HOME)
  })

  await test.step('a lost fob is replaced', async () => {
    await page.getByRole('link', { name: 'Flat 1 A', exact: true }).click()
    await page.getByRole('link', { name: 'Replace' }).click()
    await page.getByLabel('New keycode').fill('5EED0001')
    await page.getByRole('button', { name: 'Replace' }).click()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    expect(await answersTo('00A10001')).toEqual(['lost', 'lost', 'lost'])
    expect(await answersTo('5EED0001')).toEqual(AT_HOME)
  })

  await test.step('a preview stops a lock-out', async () => {
    await page.goto(`${lintel.url}/management/door/${lobby.doorId}/edit`)
    await page.getByRole('radio', { name: 'Groups only' }).check()
    await page.getByRole('button', { name: 'Save' }).click()
    await expect(warning).toContainText('144 fobs would lose 1 door')
    await warning.getByRole('button', { name: 'Go back' }).click()
    await page.getByRole('radio', { name: 'Groups only' }).press('ArrowUp')
    expect(await answersTo('00A10090')).toEqual(AT_HOME)
  })

  await test.step('a household moves out', async () => {
    await page.goto(block)
    await page.getByRole('link', { name: 'Flat 2', exact: true }).first().click()
    await page.getByRole('link', { name: 'Move out' }).click()
    await page.getByRole('group', { name: 'Fobs handed back' }).getByLabel('Flat 2 A').check()
    await page.getByRole('button', { name: 'Move out' }).click()
    await expect(warning).toContainText('3 fobs would open no door at all')
    await warning.getByRole('button', { name: 'Move them out' }).click()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    expect(await answersTo('00A10004')).toEqual(['no-access', 'no-access', 'no-access'])
    expect(await answersTo('00A10005')).toEqual(['disabled', 'disabled', 'disabled'])
    expect(await answersTo('00A10007')).toEqual(AT_HOME)
  })
})

test('a profile gets a slot and holiday hours, and a site gets a calendar of its own', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  const { areaId } = await addSite(api)
  const { timeProfileId } = await addTimeProfile(api)
  await signInAt(page, `${lintel.url}/management/time-profile-acs/${timeProfileId}`)
  await page.getByRole('link', { name: 'Edit', exact: true }).click()
  await page.getByRole('button', { name: 'Add a slot to Saturday' }).click()
  await page.getByRole('group', { name: 'Saturday, slot 1' }).getByLabel('End').fill('1230')
  await page.getByRole('radio', { name: 'Its own hours' }).check()
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page).not.toHaveURL(/\/edit$/)
  await expect
    .poll(() => api.call(timeProfileApi.get, { timeProfileId }))
    .toMatchObject({
      periods: [NIGHT_SHIFT, { days: ['sat'], start: '09:00', end: '12:30' }],
      holidayPeriods: [{ start: '10:00', end: '16:00' }],
    })

  await page.goto(`${lintel.url}/management/holiday-calendar/create`)
  await page.getByLabel('Name').fill('Halifax')
  await page.getByLabel('Good Friday').uncheck()
  await page.getByRole('button', { name: 'Add a day' }).click()
  const day = page.getByRole('group', { name: 'Own day 1' })
  await day.getByLabel('Holiday').fill('Wakes day')
  await day.getByRole('textbox', { name: 'Date' }).fill('10/08/2020')
  await day.getByLabel('Holiday').click()
  await day.getByLabel('Every year').check()
  await page.getByRole('button', { name: 'Add calendar' }).click()
  await expect(page.getByRole('table', { name: /^Holidays in/ })).toContainText(
    /Good FridayTaken out.*Wakes dayOwn day/,
  )

  await page.goto(`${lintel.url}/administration/area/${areaId}/holiday-calendar`)
  await choose(page.getByRole('combobox', { name: 'Holiday calendar' }), 'Halifax')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Holiday calendar saved')).toBeVisible()
})
