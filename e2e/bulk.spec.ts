import { addDoorIn, addGroup } from '#testing/access-records.ts'
import { reasonAt } from '#testing/doors.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { accessibilityFaults, choose, expect, signInAt, test } from './support/test.ts'

test('fobs join a group in bulk, and a lost one is replaced by one that is read at the door', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  const gym = await addDoorIn(api, await addSite(api), 'Gym door', { groupsOnly: true })
  await addGroup(api, { name: 'Members' }, [{ doorId: gym.doorId }])
  const { personId } = await addPerson(api)
  const lost = await addFob(api, { reference: 'A1', personId })
  for (const reference of ['A2', 'A3']) await addFob(api, { reference })
  const dialog = page.getByRole('dialog')
  const press = (name) => page.getByRole('button', { name, exact: true }).click()

  await signInAt(page, `${lintel.url}/administration/fob?per_page=2`)
  await page.getByRole('checkbox', { name: 'Select A1' }).press('Space')
  await press('Select all 3')
  await expect(page.getByText('3 selected')).toBeVisible()
  await press('Activate to a group')
  await choose(dialog.getByRole('combobox', { name: 'Group' }), /Members/)
  await press('Preview')
  await expect(dialog).toContainText('3 fobs, held by 1 person, would gain 1 door')
  expect(await accessibilityFaults(page)).toEqual([])
  await press('Activate')
  await expect(page.getByText('3 fobs changed.')).toBeVisible()
  await expect.poll(() => reasonAt(api, gym, { keycode: lost.keycode })).toBe('granted')

  await page.goto(`${lintel.url}/administration/person/${personId}`)
  await page.getByRole('link', { name: 'Replace' }).click()
  const keycode = page.getByLabel('New keycode')
  await keycode.fill('0008106606')
  await keycode.press('Enter')
  await press('Decimal: 007BB26E')
  await expect(keycode).toHaveValue('007BB26E')

  await press('Read it at a door')
  await expect(dialog).toContainText('Present the fob to any reader now')
  await reasonAt(api, gym, { keycode: 'DEADBEEF' })
  await expect(keycode).toHaveValue('DEADBEEF')
  await press('Replace')
  await expect(page.getByText('Up to date on 1 of 1 controller')).toBeVisible()
  await expect(page.getByText('Removed from 1 of 1 controller')).toBeVisible()
  expect(await reasonAt(api, gym, { keycode: 'DEADBEEF' })).toBe('granted')
  expect(await reasonAt(api, gym, { keycode: lost.keycode })).toBe('lost')
})
