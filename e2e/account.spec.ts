import type { Page } from '@playwright/test'
import { accountApi } from '#contracts/account.ts'
import { completeSetup, FIRST_USER } from '#testing/lintel-process.ts'
import { appCode } from '#testing/second-factors.ts'
import { linkIn } from '#testing/smtp.ts'
import { test } from './support/mailing.ts'
import { accessibilityFaults, expect, signInAt } from './support/test.ts'

const EMAIL = 'first@example.org'
const RENEWED = { username: FIRST_USER.username, password: 'three ravens cross the weir' }

test.use({ settings: { LINTEL_LOG_LEVEL: 'debug' } })

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()

async function signInAfresh(page: Page, url: string) {
  await page.goto('about:blank')
  await page.context().clearCookies()
  await signInAt(page, `${url}/account`, RENEWED)
}

// For what it logs.
test.use({ asCommand: true })

test('a user resets a forgotten password, sets up an authenticator, and signs in with it and without it', async ({
  page,
  lintel,
  smtp,
}) => {
  const { url } = lintel
  await (await completeSetup(lintel)).call(accountApi.update, {
    email: EMAIL,
    currentPassword: FIRST_USER.password,
  })

  await test.step('reset the password from a mail', async () => {
    await page.goto(`${url}/login`)
    await page.getByRole('link', { name: 'Forgot your password?' }).click()
    await page.getByLabel('E-mail').fill(EMAIL)
    await page.getByLabel('Username').fill(FIRST_USER.username)
    await press(page, 'Ask for a link')
    await expect(page.getByText('Check your mail')).toBeVisible()

    const link = linkIn(await smtp.nextTo(EMAIL, /^Reset/))
    await page.goto(link.replace('/reset-password', '/account/password-reset'))
    await page.getByLabel('New password').fill('password1')
    await expect(page.getByText('Strength: weak (too common)')).toBeVisible()
    await page.getByLabel('New password').fill(RENEWED.password)
    await expect(page.getByText('Strength: strong')).toBeVisible()
    await page.getByLabel('Confirm password').fill(RENEWED.password)
    await press(page, 'Reset password')
    await expect(page).toHaveURL(/\/login$/)
    expect(lintel.process.output).not.toContain(new URL(link).hash.slice(1))
  })

  const { key, recoveryCode } = await test.step('set up an authenticator', async () => {
    await signInAfresh(page, url)
    await page.getByRole('link', { name: 'Set up two-factor' }).click()
    await expect(page.getByRole('radio', { name: 'One-time PIN by SMS' })).toBeDisabled()
    await page.getByLabel('Current password').fill(RENEWED.password)
    await press(page, 'Continue')
    await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible()
    expect(await accessibilityFaults(page)).toEqual([])

    const typed = (await page.getByRole('code').innerText()).replaceAll(' ', '')
    await page.getByLabel('Code from the app').fill(appCode(typed))
    await press(page, 'Turn on')
    const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem')
    await expect(codes).toHaveCount(10)
    const first = await codes.first().innerText()
    await press(page, 'I have saved them')
    await expect(page.getByText('10 left')).toBeVisible()
    await smtp.nextTo(EMAIL, /two-factor/)
    return { key: typed, recoveryCode: first }
  })

  await test.step('sign in with it', async () => {
    await signInAfresh(page, url)
    const code = page.getByLabel('Code', { exact: true })
    await expect(code).toBeFocused()
    await code.fill(appCode(key, -5))
    await press(page, 'Sign in')
    await expect(page.getByText('Code is not right')).toBeVisible()
    await code.fill(appCode(key, 1))
    await code.press('Enter')
    await expect(page.getByRole('heading', { name: 'My account' })).toBeVisible()
  })

  await test.step('sign in with a recovery code, and end the other sessions', async () => {
    await signInAfresh(page, url)
    await press(page, 'Use a recovery code')
    await page.getByLabel('Recovery code').fill(recoveryCode)
    await press(page, 'Sign in')
    await expect(page.getByText('9 left')).toBeVisible()

    await press(page, 'End all others')
    await expect(page.getByRole('dialog')).toContainText('2 other sessions')
    await press(page, 'End sessions')
    await expect(page.getByRole('table', { name: 'Active sessions' }).locator('tbody tr')).toHaveCount(1)
  })
})
