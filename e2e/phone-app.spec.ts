import { devices } from '@playwright/test'
import { activationApi } from '#contracts/activations.ts'
import { announcementApi } from '#contracts/announcements.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { creditApi } from '#contracts/credits.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { fobApi } from '#contracts/fobs.ts'
import { phoneApi } from '#contracts/phones.ts'
import { addEntrance, eventsAt, isInStep } from '#testing/doors.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addDoor, addFob, addPerson } from '#testing/records.ts'
import { WHOLE_BROWSER } from './support/browser.ts'
import { test } from './support/mailing.ts'
import { accessibilityFaults, expect, signInAt } from './support/test.ts'

const EMAIL = 'ada@example.org'
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true }

test.use({ ...PHONE, launchOptions: WHOLE_BROWSER })

async function expectScreen(page, title) {
  await expect(page.getByRole('heading', { name: title, exact: true })).toBeVisible()
  await expect(page.getByText('Loading…')).toHaveCount(0)
  // Otherwise whatever happens to be half under the tabs counts as too small a target.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight))
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    expect(await accessibilityFaults(page), `${title}, ${colorScheme}`).toEqual([])
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth), title).toBe(PHONE.viewport.width)
}

test('the office sends a resident a phone credential, and she opens the gate', async ({
  page,
  browser,
  lintel,
  smtp,
  consoleErrors,
}) => {
  const api = await completeSetup(lintel)
  const { site, controller, door: gate } = await addEntrance(api, { name: 'Gate', unlockSeconds: 20 })
  const gym = await addDoor(api, site, controller, { name: 'Gym', requiresPin: true, readsOut: true })
  const { personId } = await addPerson(api, { email: EMAIL })
  const fob = await addFob(api, { personId, reference: 'Blue fob', pin: '4821' })
  await api.call(activationApi.activatePerson, { personId, areaId: site.areaId })
  const { workingClientId: clientId } = await api.call(authenticationApi.currentUser)
  await api.call(creditApi.grant, { clientId, amount: 1, note: 'To try it' })
  const water = 'The water is off until noon.'
  await api.call(announcementApi.create, { announcementMessage: water, announcementTheme: 2 })
  const tap = (name) => page.getByRole('button', { name, exact: true }).tap()
  const card = (name) => page.getByRole('listitem', { name })

  const link = await test.step('the office sends it', async () => {
    const desk = await browser.newPage({ viewport: { width: 1366, height: 860 }, isMobile: false })
    await signInAt(desk, `${lintel.url}/administration/person/${personId}`)
    await desk.getByRole('link', { name: 'Issue to a phone' }).click()
    await desk.getByRole('button', { name: 'Issue for 1 credit' }).click()
    const { text } = await smtp.nextTo(EMAIL)
    await desk.close()
    return /http\S+#[\w-]+/.exec(text)[0]
  })

  await test.step('an iPhone is led to the Home Screen first', async () => {
    const iPhone = await browser.newPage({ ...PHONE, userAgent: devices['iPhone 13'].userAgent })
    await iPhone.context().grantPermissions(['clipboard-read', 'clipboard-write'])
    await iPhone.goto(link)
    await iPhone.getByRole('button', { name: 'Copy the link' }).tap()
    await expect(iPhone.getByText('Copied.')).toBeVisible()
    await expectScreen(iPhone, 'Open your doors with this phone')
    const copied = await iPhone.evaluate(() => navigator.clipboard.readText())

    await iPhone.goto(`${lintel.url}/credential-user-app-redirect`)
    await expectScreen(iPhone, 'This phone has no key yet')
    await iPhone.getByLabel('Paste your link').fill(copied)
    await iPhone.getByRole('button', { name: 'Continue' }).tap()
    await expect(iPhone.getByText('Phone key for Ada Good')).toBeVisible()
    await iPhone.close()
  })

  await test.step('she accepts it and opens the gate', async () => {
    await expect.poll(() => isInStep(api, controller)).toBe(true)
    await page.goto(link)
    await expectScreen(page, 'Open your doors with this phone')
    await tap('Accept on this phone')
    await expect(page.getByText(water)).toBeVisible()
    await expectScreen(page, 'Before you go on')
    await tap('Continue')
    await tap('Unlock Gate')
    await expect(card('Gate')).toContainText('Unlocked for 20 seconds')
    expect((await api.call(fleetApi.doorStatus, gate)).state).toBe('unlocked')
    expect((await eventsAt(api, gate))[0]).toMatchObject({ eventType: 'access-granted', personId })
    await expectScreen(page, 'Your doors')
    expect(await page.evaluate(() => [location.hash, document.cookie])).toEqual(['', ''])
  })

  await test.step('a door asks for her PIN', async () => {
    for (const [pin, words] of [
      ['1111', 'Wrong PIN'],
      ['4821', 'Unlocked'],
    ]) {
      await tap('Go out Gym')
      await page.getByLabel('Your PIN').fill(pin)
      await expectScreen(page, 'Gym')
      await tap('Unlock')
      await expect(card('Gym')).toContainText(words)
    }
    expect((await eventsAt(api, gym))[0]).toMatchObject({ eventType: 'access-granted', direction: 'out' })
  })

  await test.step('she reports her fob lost, and looks around', async () => {
    await tap('Fobs')
    await tap('Report lost')
    await expectScreen(page, 'Report it lost?')
    await tap('Yes, it is lost')
    await expect(card('Blue fob')).toContainText('Marked lost')
    expect((await api.call(fobApi.get, { fobId: fob.fobId })).status).toBe('lost')
    await expectScreen(page, 'Your fobs')
    await tap('Notices')
    await expectScreen(page, 'Notices')
    await tap('Me')
    await expect(page.getByText(EMAIL)).toBeVisible()
    await expectScreen(page, 'Your details')
    await tap('Doors')
  })

  await test.step('it can be installed, and says when a door or the phone is offline', async () => {
    const devTools = await page.context().newCDPSession(page)
    const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors')
    expect(installabilityErrors.filter((it) => it.errorId !== 'in-incognito')).toEqual([])
    await page.waitForFunction(() => navigator.serviceWorker.controller)

    await api.call(fleetApi.setLink, { controllerId: controller.controllerId, cut: true })
    await page.reload()
    await expect(card('Gate')).toContainText('Offline')
    await page.context().setOffline(true)
    await page.reload()
    await expect(page.getByText('No signal.')).toBeVisible()
    await tap('Unlock Gate')
    await expect(card('Gate')).toContainText('No reply came')
    await expectScreen(page, 'Your doors')
    await page.context().setOffline(false)
  })

  await test.step('the link is spent, and the key can be blocked and revoked', async () => {
    await page.goto(link)
    await expectScreen(page, 'This link no longer works')
    const [{ fobId }] = (await api.call(fobApi.list, { kind: 'phone' })).datums
    await api.call(fobApi.update, { fobId, status: 'stolen' })
    await tap('Go to my doors')
    await expectScreen(page, 'This phone has been blocked')
    await api.call(phoneApi.revoke, { fobId })
    await page.reload()
    await expectScreen(page, 'This phone’s key has ended')
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Gate')
  })

  const provoked = /Failed to load resource: .*(403|410|ERR_INTERNET_DISCONNECTED)/
  expect(consoleErrors.splice(0).filter((it) => !provoked.test(it))).toEqual([])
})
