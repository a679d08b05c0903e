import { fobApi } from '#contracts/fobs.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addArea, addSite } from '#testing/records.ts'
import { lines } from '#testing/spreadsheets.ts'
import { accessibilityFaults, choose, expect, signInAt, test } from './support/test.ts'

const chooseFile = (page, content: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'fobs.csv', mimeType: 'text/csv', buffer: Buffer.from(content) })

test("another system's list is imported by answering questions and skipping a bad row", async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  await addArea(api, await addSite(api), 'Block', 'Alder House')
  await signInAt(page, `${lintel.url}/administration/person/import`)

  await chooseFile(page, '%PDF-1.7')
  await expect(page.getByRole('alert')).toContainText('The file is a PDF')

  await chooseFile(page, lines('Who,Flat,Card number', 'Ada Good,1,8106606', 'Ben Good,2,7.39E+09'))
  await page.getByRole('button', { name: 'Decimal, like 8106606' }).click()
  await page.getByLabel('What Who holds').selectOption('Full name')
  await expect(page.getByRole('row', { name: /Ada Good.*007BB26E/ })).toContainText(
    'There is no area called 1',
  )
  await choose(page.getByRole('combobox', { name: 'Site or block that this file is about' }), /Alder House/)

  await expect(page.getByLabel('Create 1 area')).toBeChecked()
  await expect(page.getByRole('row', { name: /Ben Good/ })).toContainText("a spreadsheet's exponent")
  await expect(page.getByRole('button', { name: 'Import 1 row' })).toBeDisabled()
  expect(await accessibilityFaults(page)).toEqual([])
  expect((await api.call(fobApi.list)).totalCount).toBe(0)

  await page.getByLabel('Skip 1 bad row').check()
  await page.getByRole('button', { name: 'Import 1 row' }).click()
  await expect(page.getByRole('table', { name: 'Skipped rows' })).toContainText('Ben Good')
  await page.reload()
  await expect(page.getByRole('heading', { name: 'Import finished' })).toBeVisible()
  expect((await api.call(fobApi.list)).datums).toMatchObject([
    { keycode: '007BB26E', personName: 'Ada Good', homeName: 'Mill Estate / Alder House / 1' },
  ])
})

test('a long import is previewed a page at a time, and goes on through a reload', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  await signInAt(page, `${lintel.url}/administration/person/import`)
  const rows = Array.from(
    { length: 6000 },
    (_, index) => `Ada Good${index},A${String(index).padStart(7, '0')}`,
  )
  await chooseFile(page, lines('Name,Keycode', ...rows))
  await page.getByRole('button', { name: 'Page 240' }).click()
  await expect(page.getByRole('row', { name: /Good5999/ })).toBeVisible()
  await expect(page.getByRole('row')).toHaveCount(26)

  await page.getByRole('button', { name: 'Import 6,000 rows' }).click()
  await expect(page.getByText('The import goes on if you leave this page')).toBeVisible()
  await page.reload()
  await expect(page.getByRole('heading', { name: 'Import finished' })).toBeVisible({ timeout: 45_000 })
  expect((await api.call(fobApi.list)).totalCount).toBe(6000)
})
