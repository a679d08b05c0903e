import { fobApi } from '#contracts/fobs.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addArea, addFob, addPerson, addSite } from '#testing/records.ts'
import { expect, goTo, signInAt, test } from './support/test.ts'

test.describe.configure({ mode: 'parallel' })

const title = (page) => page.getByRole('heading', { level: 1 })

test('a picker never guesses at what was typed, and never drops it', async ({ page, lintel }) => {
  const api = await completeSetup(lintel)
  const flat = await addArea(api, await addSite(api), 'Flat', 'Flat 2')
  for (const firstName of ['Ada', 'Adam']) await addPerson(api, { firstName, surname: 'Abbot' })
  const { personId } = await addPerson(api, { firstName: 'Zoë', surname: 'Young', validTo: '2037-06-30' })
  await signInAt(page, `${lintel.url}/administration/fob/create`)
  const holder = page.getByRole('combobox', { name: 'Holder' })
  const add = page.getByRole('button', { name: 'Add fob' })

  await page.getByLabel('Keycode').fill('1EA68671')
  await holder.fill('abbot')
  await add.click()
  await expect(page.getByText('Nothing was chosen for "abbot"')).toBeVisible()

  await holder.click()
  await expect(page.getByRole('option', { name: 'Ada Abbot' })).toBeVisible()
  await holder.pressSequentially('zoe')
  await holder.press('Enter')
  await expect(holder).toHaveValue('Zoë Young')

  await page.getByRole('combobox', { name: 'Home' }).fill('flat 2')
  await add.click()
  await expect(page.getByText('Until 30/06/2037')).toBeVisible()
  expect((await api.call(fobApi.list)).datums).toMatchObject([{ personId, homeAreaId: flat.areaId }])

  await test.step('a spare fob that is assigned to her opens her home too', async () => {
    const { fobId } = await addFob(api, { keycode: '068E2837' })
    await page.goto(`${lintel.url}/administration/person/${personId}/assign-credentials`)
    await page.getByRole('combobox', { name: 'Fob' }).click()
    await expect(page.getByRole('option')).toHaveCount(1)
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await page.getByRole('button', { name: 'Assign' }).click()
    await expect(title(page)).toHaveText('Zoë Young')
    expect(await api.call(fobApi.get, { fobId })).toMatchObject({ personId, homeAreaId: flat.areaId })
  })
})

test('an end date is never lost by accident, nor an edit by Escape', async ({ page, lintel }) => {
  const { fobId } = await addFob(await completeSetup(lintel), { reference: 'Spare' })
  const address = `${lintel.url}/administration/fob/${fobId}`
  await signInAt(page, address)
  await page.getByRole('link', { name: 'Edit' }).click()
  const form = page.getByRole('dialog', { name: 'Edit Spare' })
  const question = page.getByRole('dialog', { name: 'Changes not saved' })
  const date = form.getByLabel('Valid to', { exact: true })
  const time = form.getByLabel('Valid to: time')

  await date.fill('30/06/2037')
  await page.getByRole('button', { name: '30 June 2037' }).click()
  await date.click()
  await date.press('Escape')
  await expect(date).toHaveValue('30/06/2037')

  await time.fill('17')
  await time.press('Enter')
  await expect(form.getByText('Not a valid date')).toBeVisible()
  await expect(question).toBeHidden()
  await time.fill('1700')

  await time.press('Escape')
  await expect(question).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(question).toBeHidden()
  await expect(page).toHaveURL(`${address}/edit`)

  await form.getByRole('button', { name: 'Save' }).click()
  await expect(page).toHaveURL(address)
  await expect(page.getByText('Until 30/06/2037 17:00')).toBeVisible()

  await page.getByRole('link', { name: 'Edit' }).click()
  await time.clear()
  await date.clear()
  await form.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('main')).toContainText(/30\/06\/2037 17:00\s+changed to blank/)
})

test('a page that cannot be fetched says so, within the app', async ({ page, lintel, consoleErrors }) => {
  await completeSetup(lintel)
  await signInAt(page, lintel.url)
  await expect(page.getByText('0 of 4 done')).toBeVisible()
  await lintel.stop()

  await goTo(page, 'Time profiles')
  await expect(page.getByText(/^Loading (CSS )?chunk failed/)).toBeVisible()
  await expect(page.getByText('Not live: reconnecting')).toBeVisible()
  await page.close()
  consoleErrors.length = 0
})
