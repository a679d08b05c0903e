import { addActiveFob, addEntrance, reasonAt } from '#testing/doors.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { accessibilityFaults, expect, signInAt, test } from './support/test.ts'

test('a site is locked down in two clicks, and the banner ends it', async ({ page, lintel }) => {
  const api = await completeSetup(lintel)
  const { site, door } = await addEntrance(api)
  const { keycode } = await addActiveFob(api, site)

  await signInAt(page, `${lintel.url}/administration/area/${site.areaId}`)
  await page.getByRole('button', { name: 'Lock down', exact: true }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('Shuts out 1 person.')
  await expect(dialog).toContainText('Shuts out 0 people.')
  await dialog.getByRole('button', { name: 'Lock down now' }).click()

  const banner = page.getByRole('alert').filter({ hasText: 'Mill Estate is in lockdown' })
  await expect(banner).toContainText('Locked down at 1 of 1 controller')
  expect(await reasonAt(api, door, { keycode })).toBe('lockdown')
  await expect(page.getByRole('button', { name: 'Lock down', exact: true })).toBeHidden()
  await banner.getByRole('link', { name: 'See each controller' }).click()
  await expect(page.getByRole('table', { name: 'Controllers of Mill Estate' })).toContainText('Locked down')
  expect(await accessibilityFaults(page)).toEqual([])

  await banner.getByRole('button', { name: 'End lockdown' }).click()
  await dialog.getByRole('button', { name: 'End lockdown' }).click()
  await expect(banner).toBeHidden()
  await expect(page.getByRole('table', { name: 'Past lockdowns' })).toContainText('Mill Estate')
  expect(await reasonAt(api, door, { keycode })).toBe('granted')
})
