import type { Page } from '@playwright/test'
import { completeSetup } from '#testing/lintel-process.ts'
import { startPostcodeService } from '#testing/postcodes.ts'
import { linkIn } from '#testing/smtp.ts'
import { test } from './support/mailing.ts'
import { accessibilityFaults, expect, goTo, signInAt } from './support/test.ts'

const EMAIL = 'sofia@example.org'
const SOFIA = { username: 'sofia', password: 'three ravens cross the weir' }

test.use({
  async settings({ needsBrowser: _ }, provide) {
    const postcodes = await startPostcodeService()
    await provide({ LINTEL_POSTCODES_URL: postcodes.url })
    await postcodes.stop()
  },
})

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()

async function signOut(page: Page) {
  await page.goto('about:blank')
  await page.context().clearCookies()
}

test('an installer registers, verifies, adds an address and applies, and staff approve it', async ({
  page,
  lintel,
  smtp,
}) => {
  const { url } = lintel
  await completeSetup(lintel)
  const notices = page.getByRole('region', { name: 'Announcements' })
  const dialog = page.getByRole('dialog')

  await test.step('register', async () => {
    await page.goto(`${url}/login`)
    await page.getByRole('link', { name: 'Register for a trial' }).click()
    await page.getByLabel('Client name').fill('My organisation')
    await page.getByLabel('First name').fill('Sofia')
    await page.getByLabel('Surname').fill('Marchetti')
    await page.getByLabel('E-mail').fill(EMAIL)
    await page.getByLabel('Username').fill(SOFIA.username)
    await page.getByLabel('Password', { exact: true }).fill(SOFIA.password)
    await page.getByLabel('Confirm password').fill(SOFIA.password)
    await press(page, 'Start the trial')
    await expect(page.getByText('Choose installer or site owner')).toBeVisible()

    await page.getByRole('radio', { name: 'Installer' }).check()
    await press(page, 'Start the trial')
    await expect(page.getByText('Client name is already in use', { exact: true })).toBeVisible()
    await page.getByLabel('Client name').fill('Northgate Doors')
    await press(page, 'Start the trial')
    await expect(page.getByRole('heading', { name: 'Check your e-mail' })).toBeVisible()
  })

  await test.step('verify, which opening the link does not do by itself', async () => {
    const link = linkIn(await smtp.nextTo(EMAIL, /^Verify/))
    await page.goto(link)
    await expect(page.getByRole('button', { name: 'Verify my e-mail address' })).toBeVisible()
    await signInAt(page, url, SOFIA)
    await expect(notices).toContainText('Email address not verified')

    await page.goto(link)
    await press(page, 'Verify my e-mail address')
    await page.getByRole('link', { name: 'Go on to Lintel' }).click()
    await expect(notices).toContainText('Add a postal address')
    await expect(notices).not.toContainText('not verified')
  })

  await test.step('add an address, and apply', async () => {
    await notices.getByRole('link', { name: 'Add an address' }).click()
    await page.getByLabel('Postcode').fill('LA1')
    await press(page, 'Look up')
    await expect(page.getByText('Please enter a valid Postcode')).toBeVisible()
    await page.getByLabel('Postcode').fill('la11aa')
    await press(page, 'Look up')
    await expect(page.getByLabel('Town')).toHaveValue('Lancaster')
    await page.getByLabel('Address line 1').fill('31 Northgate')
    await press(page, 'Add address')

    await notices.getByRole('button', { name: 'Apply', exact: true }).click()
    await expect(dialog.getByRole('radio', { name: 'Installer' })).toBeChecked()
    await press(page, 'Send application')
    await expect(notices).toContainText('Your application is awaiting approval')
    await expect(dialog).toBeHidden()
    expect(await accessibilityFaults(page)).toEqual([])
  })

  await test.step('send feedback', async () => {
    await press(page, 'Feedback')
    await press(page, 'Thumbs up')
    await dialog.getByLabel('Message').fill('Quick to sign up')
    await press(page, 'Send')
    await expect(page.getByText('Feedback sent successfully')).toBeVisible()
    await expect(dialog).toBeHidden()
    await press(page, 'Feedback')
    await expect(dialog.getByLabel('Message')).toHaveValue('')
  })

  await test.step('approve, as staff', async () => {
    await signOut(page)
    await signInAt(page, `${url}/configuration/feedback`)
    await expect(page.getByRole('row', { name: /Quick to sign up/ })).toContainText('Not to be contacted')

    await goTo(page, 'Home')
    await page.getByRole('link', { name: 'See who has applied' }).click()
    await expect(page.getByPlaceholder('Status')).toHaveValue('Pending approval')
    await page.getByRole('link', { name: 'Northgate Doors' }).click()
    await expect(page.getByRole('main')).toContainText('LA1 1AA')
    await press(page, 'Reject')
    await dialog.getByLabel('Reason').fill('We could not find your company number')
    await dialog.getByRole('button', { name: 'Reject' }).click()
    expect((await smtp.nextTo(EMAIL, /cancelled$/)).text).toContain('We could not find your company number')
    await press(page, 'Reopen')
    await dialog.getByRole('button', { name: 'Reopen' }).click()
    await expect(dialog).toBeHidden()
    await press(page, 'Approve')
    await dialog.getByRole('button', { name: 'Approve' }).click()
    expect((await smtp.nextTo(EMAIL, /approved$/)).text).toContain('approved as an installer')
  })

  await test.step('add a first customer', async () => {
    await signOut(page)
    await signInAt(page, `${url}/management/client/create-installer-client`, SOFIA)
    await expect(notices).toContainText('Your application has been approved')
    await notices.getByRole('button', { name: /^Dismiss/ }).click()
    await expect(notices).toBeHidden()
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Holme Mill Studios')
    await press(page, 'Add customer')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Holme Mill Studios')
    await expect(page.getByText('Your role: Setting up')).toBeVisible()
  })
})
