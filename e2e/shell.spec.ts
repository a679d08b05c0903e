import { fobApi } from '#contracts/fobs.ts'
import { personApi } from '#contracts/people.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addFob, addPerson } from '#testing/records.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant, PASSWORD } from '#testing/tenant.ts'
import { expect, signInAt, test } from './support/test.ts'

test.describe.configure({ mode: 'parallel' })

test('the menu, the theme and signing out', async ({ page, lintel }) => {
  await completeSetup(lintel)
  await signInAt(page, `${lintel.url}/management/doors?online=true`)
  await expect(page).toHaveURL(/\/management\/doors\?online=true$/)
  await expect(page).toHaveTitle('Doors | Lintel')
  const menu = page.getByRole('navigation', { name: 'Main menu' })

  await menu.getByRole('searchbox').fill('time')
  const matches = menu.getByRole('link', { name: '›' })
  await expect(matches).toHaveText([
    'Management › Time profiles',
    'Management › ACS time profiles',
    'Reports › Time and attendance',
  ])
  await matches.first().click()
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' })).toHaveText('Time profiles')

  const settings = menu.getByRole('button', { name: 'Settings' })
  await expect(settings).toHaveAttribute('aria-expanded', 'false')
  await settings.click()
  await page.reload()
  await expect(menu.getByRole('link', { name: 'Audit log' })).toBeVisible()

  await menu.getByRole('button', { name: 'Theme: auto' }).click()
  await expect(page.getByText('Theme set to dark')).toBeVisible()
  await Promise.all([
    page.waitForResponse(/set-side-nav-state/),
    page.getByRole('button', { name: 'Collapse the menu' }).click(),
  ])
  await page.reload()
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark')
  await expect(menu).toHaveCSS('width', '60px')

  await page.setViewportSize({ width: 375, height: 740 })
  await page.goto(`${lintel.url}/administration/fob/create`)
  await page.getByRole('link', { name: 'About' }).scrollIntoViewIfNeeded()
  await page.getByRole('button', { name: 'Open the menu' }).click()
  await menu.getByRole('link', { name: 'Home' }).click()
  await expect(menu).toBeHidden()
  await expect(page.getByRole('heading', { name: 'Home' })).toBeInViewport()

  await page.getByRole('button', { name: 'Open the menu' }).click()
  await menu.getByRole('button', { name: 'first' }).click()
  await page.getByRole('menuitem', { name: 'Logout' }).click()
  await expect(page.getByText('Successfully logged out')).toBeVisible()
  await signInAt(page, `${lintel.url}/login?next=//example.org/`)
  await expect(page).toHaveURL(`${lintel.url}/`)
})

test('a form checks its fields, guards unsaved changes and never overwrites a colleague', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  await addFob(api, { keycode: 'DEADBEEF' })
  await signInAt(page, `${lintel.url}/administration/token/create`)
  const add = page.getByRole('button', { name: 'Add token' })

  await add.click()
  await expect(page.getByText('Keycode is required')).toBeVisible()
  await page.getByLabel('Keycode').fill('deadbeef')
  await expect(page.getByText('Keycode is a duplicate')).toBeVisible()
  await page.getByLabel('Keycode').fill('1234E567')
  await page.getByLabel('Valid to', { exact: true }).fill('31/02/2027')
  await page.getByLabel('Reference').click()
  await add.click()
  await expect(page.getByText('Not a valid date')).toBeVisible()

  await page.getByRole('link', { name: 'People' }).click()
  await page
    .getByRole('dialog', { name: 'Changes not saved' })
    .getByRole('button', { name: 'Keep editing' })
    .click()
  await page.getByLabel('Valid to', { exact: true }).fill('30/06/2037')
  await page.getByLabel('Reference').click()
  await add.dblclick()
  await expect(page.getByText('Until 30/06/2037')).toBeVisible()
  expect((await api.call(fobApi.list)).totalCount).toBe(2)

  await page.getByRole('link', { name: 'Edit' }).click()
  const modal = page.getByRole('dialog', { name: 'Edit 1234E567' })
  await modal.getByLabel('Reference').fill('Mine')
  const { fobId } = await api.call(fobApi.find, { keycode: '1234E567' })
  await api.call(fobApi.update, { fobId, reference: 'Theirs' })
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('Someone else has changed this fob since you opened it')).toBeVisible()

  page.once('dialog', (dialog) => dialog.accept())
  await page.reload()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Edit Theirs')
  await page.getByLabel('Valid to', { exact: true }).fill('')
  await page.getByLabel('Reference').fill('Ours')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ours')
  await expect(page.getByText('No end date')).toBeVisible()
})

test('a list keeps its state in the address, and a delete says what is in the way', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  const { personId } = await addPerson(api, { firstName: '<b>Ada</b>' })
  await addFob(api, { keycode: '1234E567', personId })
  await addFob(api, { keycode: '00012345' })
  await addPerson(api, { firstName: 'Ben', surname: 'Idle' })
  await signInAt(page, `${lintel.url}/administration/fobs`)

  await page.getByRole('main').getByRole('searchbox').fill('1234E567')
  await expect(page).toHaveURL(/\/administration\/fob\?query=1234E567$/)
  await page.reload()
  await expect(page.getByRole('row')).toHaveCount(2)

  await page.getByRole('link', { name: '<b>Ada</b> Good' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('<b>Ada</b> Good')
  await page.getByRole('button', { name: 'More actions' }).click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(/^1 fob:\s*1234E567$/)
  await expect(page.getByRole('button', { name: 'Delete' })).toBeDisabled()

  await page.goto(`${lintel.url}/administration/people`)
  await page.getByRole('button', { name: 'Actions for Ben Idle' }).click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await page.getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('People')
  await expect(page.getByRole('row')).toHaveCount(2)
  expect((await api.call(personApi.list)).totalCount).toBe(1)
})

test('a new user must change their password, and then sees only what they may', async ({ page }) => {
  const server = await startTestServer()
  try {
    const { username } = await (await newTenant(server)).addUser({
      permissions: ['PERSON_READ'],
      forceChangePassword: true,
    })
    await signInAt(page, `${server.url}/administration/people`, { username, password: PASSWORD })
    await expect(page).toHaveURL(/change-password$/)

    await page.getByLabel('Current password').fill(PASSWORD)
    await page.getByLabel('New password').fill('a different long password')
    await page.getByLabel('Confirm password').fill('a typing mistake')
    await page.getByRole('button', { name: 'Change password' }).click()
    await expect(page.getByText('Passwords must match')).toBeVisible()
    await page.getByLabel('Confirm password').fill('a different long password')
    await page.getByRole('button', { name: 'Change password' }).click()

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Home')
    const links = page.getByRole('navigation', { name: 'Main menu' }).getByRole('link')
    await expect(links).toHaveText(['Home', 'People', 'Favourites', /^Help/])
    await links.nth(1).click()
    await expect(page.getByText('No people yet')).toBeVisible()
    await expect(page.getByRole('link', { name: 'Add a person' })).toHaveCount(0)
  } finally {
    await page.close()
    await server.stop()
  }
})
