import { activationApi } from '#contracts/activations.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { doorApi } from '#contracts/hardware.ts'
import { addDoorIn, addTimeProfile } from '#testing/access-records.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { accessibilityFaults, choose, expect, signInAt, test } from './support/test.ts'

test.describe.configure({ mode: 'parallel' })

async function buildGate(lintel, timeZone?: string) {
  const api = await completeSetup(lintel)
  const site = await addSite(api, 'Mill', timeZone)
  const { doorId } = await addDoorIn(api, site, 'Gate')
  const { personId } = await addPerson(api)
  const { fobId } = await addFob(api, { keycode: '1EA68671', personId })
  await expect.poll(async () => (await api.call(doorApi.get, { doorId })).online).toBe(true)
  const present = (keycode) => api.call(fleetApi.simulateRead, { doorId, keycode })
  return { api, site, doorId, fobId, present }
}

test('a time profile is drawn by dragging, and finished by keyboard', async ({ page, lintel }) => {
  await completeSetup(lintel)
  await signInAt(page, `${lintel.url}/management/time-profile/create`)
  await page.getByLabel('Name').fill('Cover')

  const week = await page.locator('[data-editable]').boundingBox()
  const moveTo = (day, hour) =>
    page.mouse.move(week.x + (week.width * hour) / 24, week.y + (week.height * (day + 0.5)) / 7)
  await moveTo(0, 9.25)
  await page.mouse.down()
  await moveTo(4, 16.75)
  await page.mouse.up()
  await expect(page.getByText('APEX-compatible', { exact: true })).toBeVisible()

  await page.getByRole('button', { name: 'Add a period' }).press('Enter')
  const row = page.getByRole('group', { name: 'Period 2' })
  await expect(row.getByLabel('Mon')).toBeFocused()
  await expect(row.getByLabel('Sun')).toBeChecked()
  await row.getByLabel('Sat').press('Space')
  await row.getByLabel('Start').fill('22')
  await row.getByLabel('End').fill('630')
  await page.keyboard.press('Enter')

  await expect(page.getByRole('heading', { name: 'Cover' })).toBeVisible()
  await expect(page.getByRole('img', { name: /^Week grid/ })).toHaveAccessibleName(
    'Week grid: Mon to Fri, 09:00 to 17:00; Sun, 22:00 to 06:30 next day',
  )
  await expect(page.getByText('Not APEX-compatible')).toBeVisible()
})

test("a group gets a door and a member, and is checked on the site's own clock", async ({ page, lintel }) => {
  const { api, doorId, fobId } = await buildGate(lintel, 'Asia/Tokyo')
  await addTimeProfile(api)
  await signInAt(page, `${lintel.url}/administration/group/create`)
  await page.getByLabel('Name').fill('Wardens')
  await page.getByRole('button', { name: 'Add group' }).click()

  await page.getByRole('link', { name: 'Choose doors' }).first().click()
  await choose(page.getByRole('combobox', { name: 'Add a door', exact: true }), /^Gate/)
  await choose(page.getByRole('combobox', { name: 'Time profile for Gate' }), /^Nights/)
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('table', { name: 'Doors it opens' })).toContainText('Nights')
  await page.getByRole('link', { name: 'Activate a person' }).click()
  await choose(page.getByRole('combobox', { name: 'Person' }), /^Ada Good/)
  await page.getByRole('button', { name: 'Activate', exact: true }).click()
  await expect(page.getByRole('table', { name: 'Activations' })).toContainText('Ada Good')
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.goto(
    `${lintel.url}/monitoring/check-access?fobId=${fobId}&doorId=${doorId}&at=2027-01-15T20:59:00Z`,
  )
  const answer = page.getByRole('region', { name: 'Answer' })
  await expect(answer).toContainText(
    '1EA68671 opens Gate, because its holder, Ada Good, is in the group Wardens',
  )
  await expect(page.getByLabel('Date', { exact: true })).toHaveValue('16/01/2027')
  await page.getByLabel('Date: time').fill('06:00')
  await expect(answer).toContainText('Refused: Outside permitted hours')
  await expect(page).toHaveURL(/at=2027-01-15T21%3A00/)
})

test('a refusal says why, and that the rules have changed; a stranger can be enrolled', async ({
  page,
  lintel,
}) => {
  const { api, site, fobId, present } = await buildGate(lintel)
  await signInAt(page, `${lintel.url}/monitoring/event-log`)
  await present('1EA68671')
  const why = page.getByRole('row', { name: /Ada Good/ }).getByRole('button', { name: 'Why?' })
  const dialog = page.getByRole('dialog')

  await why.click()
  await expect(dialog).toContainText('Recorded as: No access to this door')
  await expect(dialog).toContainText('The fob is not activated to any area or group')
  await expect(dialog).not.toContainText('The rules have changed')
  expect(await accessibilityFaults(page)).toEqual([])

  await api.call(activationApi.activateFob, { fobId, areaId: site.areaId })
  await page.reload()
  await why.click()
  await expect(dialog).toContainText('The rules have changed since')
  await page.keyboard.press('Escape')

  await present('DEADBEEF')
  await page
    .getByRole('row', { name: /DEADBEEF/ })
    .getByRole('button', { name: 'Why?' })
    .click()
  await dialog.getByRole('link', { name: 'Enrol DEADBEEF' }).click()
  await expect(dialog).toBeHidden()
  await expect(page.getByLabel('Keycode')).toHaveValue('DEADBEEF')
})

test('the live log is stale while the hub is down, then shows what it missed once', async ({
  page,
  lintel,
}) => {
  const { api, present } = await buildGate(lintel)
  await addFob(api, { keycode: '00E5DFF1', status: 'stolen' })
  const hub = { isDown: false, socket: undefined }
  await page.routeWebSocket('**/api/hub', async (socket) => {
    hub.socket = socket
    if (hub.isDown) await socket.close()
    else socket.connectToServer()
  })
  await signInAt(page, `${lintel.url}/monitoring/event-log`)
  await present('DEADBEEF')
  await expect(page.getByRole('row', { name: /DEADBEEF/ })).toBeVisible()

  hub.isDown = true
  const dropped = hub.socket
  await dropped.close()
  await expect(page.getByText('This log is stale')).toBeVisible()
  // By its first try at reconnecting, the fetches that the last hint set off are over.
  await expect.poll(() => hub.socket !== dropped).toBe(true)
  for (let count = 0; count < 3; count += 1) await present('00E5DFF1')
  const alarms = page.getByRole('row', { name: /Alarm/ })
  await expect(alarms).toHaveCount(0)

  hub.isDown = false
  await expect(page.getByText('This log is stale')).toBeHidden()
  await expect(alarms).toHaveCount(3)
  await present('DEADBEEF')
  await expect(page.getByRole('row', { name: /DEADBEEF/ })).toHaveCount(2)
  await expect(alarms).toHaveCount(3)
})
