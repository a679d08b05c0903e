import { once } from 'node:events'
import { createServer } from 'node:http'
import { helpApi } from '#contracts/help.ts'
import { roleApi } from '#contracts/roles.ts'
import { userApi } from '#contracts/users.ts'
import { Api } from '#testing/api.ts'
import { completeSetup, FIRST_USER } from '#testing/lintel-process.ts'
import { accessibilityFaults, expect, goTo, signInAt, test } from './support/test.ts'

async function openedBy(link) {
  const [tab] = await Promise.all([link.page().context().waitForEvent('page'), link.click()])
  return tab
}

test('opening help from an empty list and from a page, and searching it', async ({ page, lintel }) => {
  const api = await completeSetup(lintel)
  await signInAt(page, `${lintel.url}/administration/areas`)

  await test.step('an empty list leads to getting started, and that to the product', async () => {
    const help = await openedBy(
      page.getByRole('link', { name: 'Getting started with sites and credentials' }),
    )
    await expect(help).toHaveURL(`${lintel.url}/help/getting-started`)
    await help.getByRole('article').getByRole('link', { name: 'Controllers' }).click()
    await expect(help.getByText('No controllers yet')).toBeVisible()
    await expect(help.getByRole('link', { name: 'Help with this page' })).toHaveAttribute(
      'href',
      '/help/doors-and-controllers',
    )
    await help.close()
  })

  await goTo(page, 'Time profiles')
  await expect(page.getByText('No time profiles yet')).toBeVisible()
  const help = await openedBy(page.getByRole('banner').getByRole('link', { name: 'Help' }))
  const heading = (name) => help.getByRole('heading', { name, exact: true })

  await test.step("the top bar leads to the page's own section", async () => {
    await expect(heading('Make a time profile')).toBeInViewport()
    await expect(heading('Make a time profile')).toBeFocused()
  })

  await test.step('a search by another word leads to a section', async () => {
    await help.getByRole('searchbox', { name: 'Search the help' }).fill('renew engin')
    await help.keyboard.press('Enter')
    const result = help.getByRole('link', { name: /^Installers › Renew an appointment/ })
    await expect(result.locator('mark').first()).toHaveText('installer')
    expect(await accessibilityFaults(help)).toEqual([])
    await result.click()
    await expect(heading('Renew an appointment')).toBeInViewport()
    await help.getByRole('link', { name: /^Next/ }).click()
    await expect(heading('Contractors and managers')).toBeInViewport()
  })

  await test.step('an unknown page offers the contents', async () => {
    await help.goto(`${lintel.url}/help/no-such-page`)
    await expect(help).toHaveTitle('Error: Not Found | Lintel')
    await help.getByRole('link', { name: /^Events See who/ }).click()
    await expect(help).toHaveTitle('Events | Lintel')
  })

  await test.step('a user who must first change their password can read how', async () => {
    const newcomer = { username: 'newcomer', password: FIRST_USER.password }
    const [{ roleId }] = (await api.call(roleApi.list, {})).datums
    await api.call(userApi.create, {
      ...newcomer,
      firstName: 'New',
      surname: 'Comer',
      roleIds: [roleId],
      forceChangePassword: true,
    })
    await page.context().clearCookies()
    await signInAt(help, lintel.url, newcomer)
    await expect(help).toHaveURL(/change-password/)
    const tab = await openedBy(help.getByRole('banner').getByRole('link', { name: 'Help' }))
    await expect(tab.getByRole('heading', { name: 'Change your password', level: 2 })).toBeFocused()
    await tab.getByRole('link', { name: /^Previous/ }).click()
    await expect(tab).toHaveTitle('Signing in | Lintel')
  })
})

test('an outside help site is sent the page, its section and a ticket', async ({ page, serve }) => {
  const site = createServer((_request, response) => response.end('Our own help')).listen(0, '127.0.0.1')
  await once(site, 'listening')
  const helpUrl = `http://127.0.0.1:${site.address().port}/manual`
  const lintel = await serve({ LINTEL_HELP_URL: helpUrl })
  try {
    await completeSetup(lintel)
    await signInAt(page, `${lintel.url}/administration/fob`)
    const help = await openedBy(page.getByRole('banner').getByRole('link', { name: 'Help' }))
    await expect(help.getByText('Our own help')).toBeVisible()

    const ticket = new URL(help.url()).searchParams.get('ticket')
    expect(help.url()).toBe(`${helpUrl}/people-and-fobs?ticket=${ticket}#add-a-fob`)
    expect((await new Api(lintel.url).send(helpApi.redeemTicket, { ticket })).status).toBe(204)
  } finally {
    site.close()
  }
})
