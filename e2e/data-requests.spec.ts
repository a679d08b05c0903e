import { readFile } from 'node:fs/promises'
import { activationApi } from '#contracts/activations.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { unzipped } from '#testing/privacy.ts'
import { addPerson, addSite } from '#testing/records.ts'
import { accessibilityFaults, expect, goTo, signInAt, test } from './support/test.ts'

test('an officer tells a resident from her namesake, exports her data and erases her', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  const { areaId } = await addSite(api, 'Mill Estate')
  const { personId } = await addPerson(api, { email: 'ada@example.org' })
  await api.call(activationApi.activatePerson, { personId, areaId })
  await addPerson(api)

  await signInAt(page, `${lintel.url}/settings/data-requests`)
  await page
    .getByRole('row', { name: /Mill Estate/ })
    .getByRole('link', { name: 'Ada Good' })
    .click()
  const download = page.waitForEvent('download')
  await page.getByText('Export their data').click()
  const files = unzipped({ body: await readFile(await (await download).path()) })
  expect(files['read-me.html'].toString()).toContain('ada@example.org')

  await page.getByRole('button', { name: 'Erase', exact: true }).click()
  await expect(page.getByRole('dialog')).toContainText('Mill Estate · ada@example.org')
  await page.getByLabel('Your reference').fill('DSR-7')
  expect(await accessibilityFaults(page, '[role=dialog]')).toEqual([])
  await page.getByRole('button', { name: 'Erase for good' }).click()
  await expect(page.getByText('have forgotten them')).toBeVisible()

  await goTo(page, 'Data requests')
  await expect(page.getByRole('row', { name: /DSR-7/ })).toContainText('Done')
  await expect(page.getByRole('link', { name: 'Ada Good' })).toHaveCount(1)
  await expect(page.getByRole('main')).not.toContainText('ada@example.org')
})
