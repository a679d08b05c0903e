import type { Page } from '@playwright/test'
import { authenticationApi } from '#contracts/authentication.ts'
import { clientApi } from '#contracts/clients.ts'
import { RETURN_PATH } from '#contracts/sign-on.ts'
import { userApi } from '#contracts/users.ts'
import { completeSetup, FIRST_USER } from '#testing/lintel-process.ts'
import { CLIENT, startOpenIdProvider } from '#testing/open-id-provider.ts'
import { linkIn } from '#testing/smtp.ts'
import { roleNamed } from '#testing/users.ts'
import { test } from './support/mailing.ts'
import { accessibilityFaults, expect, settled, signInAt } from './support/test.ts'

test.use({ settings: { LINTEL_ALLOWED_NETWORKS: '127.0.0.1,::1' } })

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()

async function forgetEveryone(page: Page) {
  await page.goto('about:blank')
  await page.context().clearCookies()
}

async function signInAtProvider(page: Page, account: string) {
  await expect(page).toHaveTitle('Provider')
  await page.getByLabel('Account').fill(account)
  await press(page, 'Go')
}

test('a user adds a passkey on a fresh install, signs in with it alone, and removes it', async ({
  page,
  lintel,
}) => {
  await completeSetup(lintel)
  const url = lintel.url.replace('127.0.0.1', 'localhost')
  const browser = await page.context().newCDPSession(page)
  await browser.send('WebAuthn.enable')
  await browser.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  })

  await page.goto(`${lintel.url}/login`)
  await press(page, 'Use a passkey')
  await expect(page.getByRole('alert')).toContainText(`Passkeys work only at ${url}`)

  await signInAt(page, `${url}/account`)
  await press(page, 'Add a passkey')
  await page.getByRole('dialog').getByLabel('Name').fill('Work laptop')
  await page.getByLabel('Current password').fill(FIRST_USER.password)
  await press(page, 'Continue')
  const row = page.getByRole('row', { name: /Work laptop/ })
  await expect(row).toContainText('Never')

  await forgetEveryone(page)
  await page.goto(`${url}/account`)
  await press(page, 'Use a passkey')
  await expect(row).toBeVisible()
  await expect(row).not.toContainText('Never')
  expect(await accessibilityFaults(page)).toEqual([])

  await press(page, 'Actions for Work laptop')
  await page.getByRole('menuitem', { name: 'Remove' }).click()
  await press(page, 'Remove')
  await expect(page.getByText('No passkeys')).toBeVisible()
})

test('an administrator sets up single sign-on, and someone who is invited links and signs in with it', async ({
  page,
  lintel,
  smtp,
}) => {
  const { url } = lintel
  const api = await completeSetup(lintel)
  // By this name it is another site, so the browser withholds strict cookies on the way back.
  const provider = await startOpenIdProvider(url + RETURN_PATH, 'localhost')
  try {
    await test.step('set it up, and link an account', async () => {
      const { userId, homeClientId: clientId } = await api.call(authenticationApi.user)
      await api.call(authenticationApi.setBrowsingClient, { userId, clientId })
      await api.call(clientApi.update, { clientId, domain: 'example.org' })
      await signInAt(page, `${url}/settings/single-sign-on`)
      await expect(page.getByText(url + RETURN_PATH)).toBeVisible()
      await page.getByRole('link', { name: 'Set up', exact: true }).click()
      const form = page.getByRole('dialog')
      await form.getByRole('textbox', { name: 'Name' }).fill('Staff ID')
      await form.getByLabel('Issuer').fill(provider.issuer)
      await form.getByLabel('Client ID').fill(CLIENT.clientIdentifier)
      await form.getByLabel('Client secret').fill(CLIENT.clientSecret)
      await press(page, 'Save')
      await expect(page.getByRole('table', { name: 'Findings' }).getByText('Good')).toHaveCount(5)

      await press(page, 'Link my account')
      await page.getByLabel('Current password').fill(FIRST_USER.password)
      await press(page, 'Continue')
      await signInAtProvider(page, 'first')
      await expect(page.getByText('1 linked, 0 not yet')).toBeVisible()
      await settled(page)
      expect(await accessibilityFaults(page)).toEqual([])
    })

    await test.step('accept an invitation', async () => {
      const { roleId } = await roleNamed(api, 'Office staff')
      await api.call(userApi.create, {
        firstName: 'Ada',
        surname: 'Good',
        email: 'ada@example.org',
        roleIds: [roleId],
        allowInstallerApp: true,
      })
      await forgetEveryone(page)
      await page.goto(linkIn(await smtp.nextTo('ada@example.org', /^You are invited/)))
      await page.getByLabel('Username').fill('ada')
      await page.getByLabel('Password', { exact: true }).fill(FIRST_USER.password)
      await page.getByLabel('Confirm password').fill(FIRST_USER.password)
      await press(page, 'Accept and sign in')
      await signInAtProvider(page, 'ada')
      await expect(page.getByRole('navigation', { name: 'Main menu' })).toBeVisible()
    })

    await test.step("sign in, and come back to the same page of the installer's app", async () => {
      await forgetEveryone(page)
      await page.goto(`${url}/installer/page/account`)
      await press(page, 'Use single sign-on')
      await page.getByLabel('Work e-mail').fill('ada@example.org')
      await press(page, 'Next')
      await press(page, 'Continue with Staff ID')
      await signInAtProvider(page, 'ada')
      await expect(page.getByText('ada@provider.example')).toBeVisible()
      await expect(page).toHaveURL(`${url}/installer/page/account`)
    })
  } finally {
    await provider.stop()
  }
})
