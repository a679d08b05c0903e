import { doorGroupApi } from '#contracts/door-groups.ts'
import { addDoorIn } from '#testing/access-records.ts'
import { reasonAt } from '#testing/doors.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { accessibilityFaults, choose, expect, signInAt, test } from './support/test.ts'

test('the wizard says who gains a door, and emptying a door group says who would lose it', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  const store = await addDoorIn(api, await addSite(api), 'Bin store', { groupsOnly: true })
  const { keycode } = await addFob(api, { personId: (await addPerson(api)).personId })
  const { doorGroupId } = await api.call(doorGroupApi.create, { name: 'Bins', doorIds: [store.doorId] })
  const press = (name) => page.getByRole('button', { name, exact: true }).click()

  await signInAt(page, `${lintel.url}/administration/group/group-wizard`)
  await press('Next')
  await expect(page.getByText('Name is required')).toBeVisible()
  await page.getByRole('textbox', { name: 'Name' }).fill('Refuse crew')
  await press('Next')
  await choose(page.getByRole('combobox', { name: 'Add a door group' }), /Bins/)
  await expect(page.getByRole('list', { name: 'Doors and areas granted' })).toContainText('Bins')
  await press('Next')
  await choose(page.getByRole('combobox', { name: 'People' }), 'Ada Good')
  await press('Next')
  await expect(
    page.getByRole('heading', { name: '1 fob, held by 1 person, would gain 1 door' }),
  ).toBeVisible()
  expect(await reasonAt(api, store, { keycode })).toBe('no-access')
  await press('Add group')
  await expect(page).not.toHaveURL(/group-wizard/)
  await expect.poll(() => reasonAt(api, store, { keycode })).toBe('granted')

  await page.goto(`${lintel.url}/administration/door-group/${doorGroupId}`)
  await page.getByRole('link', { name: 'Edit' }).click()
  await page.getByRole('combobox', { name: 'Doors' }).press('Backspace')
  await page.getByRole('textbox', { name: 'Name' }).press('Enter')
  const warning = page.getByRole('dialog', { name: 'This changes who can get in' })
  await expect(warning).toContainText('1 fob would open no door at all')
  await expect(warning.getByRole('row', { name: /Ada Good/ })).toBeVisible()
  expect(await accessibilityFaults(page)).toEqual([])
  await page.keyboard.press('Escape')
  await expect(warning).toBeHidden()
  expect(await reasonAt(api, store, { keycode })).toBe('granted')

  await press('Save')
  await warning.getByRole('button', { name: 'Save' }).click()
  await expect.poll(() => reasonAt(api, store, { keycode })).toBe('no-access')
})
