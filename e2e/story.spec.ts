import { accessibilityFaults, choose, expect, goTo, test } from './support/test.ts'

/** As Excel saves it in Britain: Windows-1252, semicolons, a title above the headings, and a blank row. */
const REGISTER = Buffer.from(
  [
    'Fob register \x96 Alder House;;;;',
    ';;;;',
    'FORENAME;LAST NAME;Flat;Fob No.;Expiry',
    ' Zo\xeb ;Bront\xeb;Mill Estate / Alder House / Flat 1;1e a6 86 71;30.06.2099',
    'Ren\xe9e;O\x92Hara;Mill Estate / Alder House / Flat 2;00E5DFF1;',
  ].join('\r\n'),
  'latin1',
)

const title = (page) => page.getByRole('heading', { level: 1 })
const field = (page, name) => page.getByRole('combobox', { name, exact: true })

async function submit(page, button, name) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await page.getByRole('button', { name: button, exact: true }).click()
  await expect(title(page)).toHaveText(name)
}

async function addControllerAndDoor(page, area, controller, door) {
  await goTo(page, 'Controllers')
  await page.getByRole('link', { name: 'Add a controller' }).first().click()
  await choose(field(page, 'Area'), new RegExp(`${area}$`), area)
  await submit(page, 'Add controller', controller)
  await page.getByRole('link', { name: 'Add a door' }).click()
  await submit(page, 'Add door', door)
  await expect(page.getByText('Online', { exact: true })).toBeVisible()
  return page.url()
}

async function present(page, doorUrl) {
  await page.goto(doorUrl)
  await choose(field(page, 'Fob'), /Zoë Brontë/, 'zoe')
  await page.getByRole('button', { name: 'Present', exact: true }).click()
}

test.use({ asCommand: true })

test('a site owner builds a site, imports her residents, and shuts out a stolen fob', async ({
  page,
  context,
  lintel,
}) => {
  await test.step('she follows the set-up link', async () => {
    await page.goto(await lintel.process.printed(/(http\S+\/setup#\S+)\n/))
    await page.getByLabel('Organisation').fill('Mill Housing')
    await page.getByLabel('Username').fill('mary')
    await page.getByLabel('Password', { exact: true }).fill('a lintel over every door')
    await page.getByLabel('Confirm password').fill('a lintel over every door')
    await page.getByRole('button', { name: 'Set up' }).click()
    await expect(page.getByText('0 of 4 done')).toBeVisible()
    expect(await accessibilityFaults(page)).toEqual([])
  })

  const [gate, entrance] = await test.step('she builds a site with two controllers', async () => {
    await page.getByRole('link', { name: 'Add a site' }).click()
    await submit(page, 'Add site', 'Mill Estate')
    await page.getByRole('link', { name: 'Add a sub-area' }).click()
    await expect(field(page, 'Area type')).toHaveValue('Block')
    await submit(page, 'Add area', 'Alder House')
    return [
      await addControllerAndDoor(page, 'Mill Estate', 'Gatehouse', 'Main gate'),
      await addControllerAndDoor(page, 'Alder House', 'Alder riser', 'Alder entrance'),
    ]
  })

  await test.step('she imports her register', async () => {
    await goTo(page, 'People')
    await page.getByRole('link', { name: 'Import' }).first().click()
    await expect(title(page)).toHaveText('Import people and fobs')
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'register.csv', mimeType: 'text/csv', buffer: REGISTER })
    await page.getByLabel('Create 2 areas').check()
    await page.getByRole('button', { name: /^Import 2/ }).click()
    await page.getByRole('link', { name: 'See the people' }).click()
    await expect(page.getByRole('row', { name: /Renée O’Hara/ })).toContainText(
      'Mill Estate / Alder House / Flat 2',
    )
  })

  const log = await context.newPage()
  await log.goto(`${lintel.url}/monitoring/event-log`)
  await expect(log.getByText('Live', { exact: true })).toBeVisible()
  const reads = log.getByRole('row').filter({ hasText: 'Zoë Brontë' })

  await test.step('a fob opens a door, in the live log', async () => {
    await present(page, entrance)
    await expect(page.getByText('The door opened')).toBeVisible()
    await expect(reads).toHaveText([/Access granted.*Alder entrance/])
  })

  await test.step('she marks it stolen while one controller is offline, and sees each confirm', async () => {
    const door = await context.newPage()
    await door.goto(gate)
    await door.getByRole('button', { name: 'Cut the link' }).click()
    await expect(door.getByText('Offline', { exact: true })).toBeVisible()

    await goTo(page, 'Fobs')
    await expect(title(page)).toHaveText('Fobs')
    await page.getByRole('link', { name: '1EA68671' }).click()
    const delivery = page.getByRole('region', { name: 'Delivery' })
    await expect(delivery).toContainText('Up to date on 2 of 2 controllers')
    await page.getByRole('button', { name: 'Mark stolen' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Mark stolen' }).click()
    await expect(delivery).toContainText('Removed from 1 of 2 controllers')
    await expect(page.getByRole('dialog')).toBeHidden()
    expect(await accessibilityFaults(page)).toEqual([])

    await door.getByRole('button', { name: 'Restore the link' }).click()
    await expect(delivery).toContainText('Removed from 2 of 2 controllers')
  })

  await test.step('it is refused, and the log says why', async () => {
    await present(page, gate)
    await expect(page.getByText('Refused: Marked stolen')).toBeVisible()
    await expect(reads).toHaveText([/Access refused.*Marked stolen.*Main gate/, /Access granted/])
    await reads.first().getByRole('button', { name: /Why/ }).click()
    await expect(log.getByRole('dialog')).toContainText('The fob is marked stolen')
  })
})
