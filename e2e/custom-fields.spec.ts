import { completeSetup } from '#testing/lintel-process.ts'
import { addPerson } from '#testing/records.ts'
import { accessibilityFaults, expect, signInAt, test } from './support/test.ts'

test('a required custom field is asked for in the form, and shows in the table and on tiles', async ({
  page,
  lintel,
}) => {
  await addPerson(await completeSetup(lintel))
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  const box = (name) => page.getByRole('textbox', { name })

  await signInAt(page, `${lintel.url}/settings/custom-field/create`)
  await box('Name').fill('Tenancy reference')
  for (const name of ['Required', 'Show in table', 'Show in tile'])
    await page.getByRole('checkbox', { name }).check()
  await expect(page.getByText('1 person has no value yet')).toBeVisible()
  await press('Add custom field')
  await expect(page.getByRole('heading', { name: 'Tenancy reference' })).toBeVisible()

  await page.goto(`${lintel.url}/administration/person/create`)
  await box('First name').fill('Bo')
  await box('Surname').fill('Reilly')
  await expect(box('Tenancy reference')).toBeVisible()
  await press('Add person')
  await expect(page.getByText('Tenancy reference is required')).toBeVisible()
  await box('Tenancy reference').fill('T-0042')
  await press('Add person')
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('T-0042')

  await page.goto(`${lintel.url}/administration/persons?query=T-0042`)
  await expect(page.getByRole('row', { name: /Bo Reilly/ })).toContainText('T-0042')
  await page.getByText('Tiles', { exact: true }).click()
  await expect(page.getByRole('list', { name: 'People' })).toContainText('Tenancy reference: T-0042')
  expect(await accessibilityFaults(page)).toEqual([])
})
