import { authenticationApi } from '#contracts/authentication.ts'
import { clientApi } from '#contracts/clients.ts'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { engineerApi } from '#contracts/relationships.ts'
import { userApi } from '#contracts/users.ts'
import { AgentProcess } from '#testing/agents.ts'
import { scratchFolder } from '#testing/databases.ts'
import { addActiveFob, isInStep } from '#testing/doors.ts'
import { completeSetup } from '#testing/lintel-process.ts'
import { addController, addDoor, addSite } from '#testing/records.ts'
import { newUdn } from '#testing/stock.ts'
import { roleNamed } from '#testing/users.ts'
import { WHOLE_BROWSER } from './support/browser.ts'
import { choose, expect, faultsAtFullHeight, settled, test } from './support/test.ts'

const DEAN = { username: 'dean', password: 'three ravens cross the weir' }
const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true }

test.use(PHONE)

const tap = (within, name) => within.getByRole('button', { name }).tap()
const follow = (within, name) => within.getByRole('link', { name }).tap()

/** Mill Housing has appointed Dean's firm to two sites, one of which has a gateway and a gate. */
async function setScene(lintel) {
  const owner = await completeSetup(lintel)
  const { userId, workingClientId } = await owner.call(authenticationApi.user)
  const browse = (clientId) => owner.call(authenticationApi.setBrowsingClient, { userId, clientId })
  await owner.call(clientApi.update, { clientId: workingClientId, name: 'Mill Housing' })
  const [site, other] = [await addSite(owner), await addSite(owner, 'Alder Court')]
  const { commDeviceId } = await owner.call(commDeviceApi.create, { name: 'Gateway', areaId: site.areaId })
  const controller = await addController(owner, site, { commDeviceId })
  const { doorId } = await addDoor(owner, site, controller, { name: 'Main gate' })
  const { keycode } = await addActiveFob(owner, site)
  const { code } = await owner.call(fleetApi.issueEnrolmentCode, { commDeviceId })
  const { clientId } = await owner.call(clientApi.create, { name: 'Brightwell Security', isEngineer: true })
  await owner.call(engineerApi.grant, { installerId: clientId, siteIds: [site.siteId, other.siteId] })

  await browse(clientId)
  const roleIds = [(await roleNamed(owner, 'Administrators')).roleId]
  const details = { firstName: 'Dean', surname: 'Brightwell', forceChangePassword: false, roleIds }
  const dean = await owner.call(userApi.create, { ...DEAN, ...details })
  await browse(workingClientId)
  async function allowDean() {
    await browse(clientId)
    await owner.call(userApi.update, { userId: dean.userId, allowInstallerApp: true })
    await browse(workingClientId)
  }
  return { owner, controller, doorId, keycode, code, allowDean }
}

/** Chromium installs nothing from a private window, which is what a test's usual one is. */
async function installabilityOf(browser, address) {
  const context = await browser
    .browserType()
    .launchPersistentContext(scratchFolder(), { ...WHOLE_BROWSER, ...PHONE })
  try {
    const page = await context.newPage()
    await page.goto(address)
    await settled(page)
    const devTools = await context.newCDPSession(page)
    const { manifest, errors } = await devTools.send('Page.getAppManifest')
    return { scope: manifest.scope, errors, ...(await devTools.send('Page.getInstallabilityErrors')) }
  } finally {
    await context.close()
  }
}

async function expectFitsThePhone(page) {
  await settled(page)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width)
  expect(await faultsAtFullHeight(page)).toEqual([])
}

test('an installer on a phone finds a fault, tests a door, signs it off, fits a spare and loses signal', async ({
  page,
  browser,
  lintel,
  consoleErrors,
}) => {
  const { owner, controller, doorId, keycode, code, allowDean } = await setScene(lintel)
  const agent = new AgentProcess(lintel.url, scratchFolder(), code)
  const bar = page.getByRole('navigation', { name: "Installer's app" })
  const heading = page.getByRole('heading', { level: 1 })
  try {
    await test.step('it can be installed, and is refused until he is allowed it', async () => {
      const address = `${lintel.url}/installer-app-redirect`
      expect(await installabilityOf(browser, address)).toEqual({
        scope: `${lintel.url}/installer`,
        errors: [],
        installabilityErrors: [],
      })
      await page.goto(address)
      await expect(page.locator('meta[name=theme-color]')).toHaveAttribute('content', '#00b0ed')
      await follow(page, 'Open the app')
      await page.getByLabel('Username').fill(DEAN.username)
      await page.getByLabel('Password', { exact: true }).fill(DEAN.password)
      await tap(page, 'Sign in')
      await expect(heading).toHaveText("You are not allowed the installer's app")
      await expect(page.getByRole('main')).toContainText('An administrator of your own organisation')
      await allowDean()
    })

    await test.step('the site with a fault is first, and opening it switches client', async () => {
      await expect.poll(() => isInStep(owner, controller), { timeout: 30_000 }).toBe(true)
      await agent.type({ deviceId: controller.controllerId, mains: false })
      await page.reload()
      await expect(page.getByRole('banner')).toHaveText('Brightwell Security')
      await expect(page.getByRole('listitem')).toHaveText([/Mill Estate.*Mains failed: 1/, /Alder Court/], {
        timeout: 30_000,
      })
      await expectFitsThePhone(page)
      await tap(page, 'Mill Estate')
      await expect(page.getByRole('banner')).toHaveText('Mill Housing')
      const row = page.getByRole('row', { name: controller.name })
      await expect(row).toContainText('Mains failed')
      await agent.type({ deviceId: controller.controllerId, mains: true })
      await expect(row).not.toContainText('Mains failed')
    })

    await test.step('he unlocks a door, and sees it answer', async () => {
      await page.getByRole('radiogroup').getByText('Doors').tap()
      await follow(page, 'Main gate')
      const state = page.getByRole('status', { name: 'The door now' })
      await expect(state).toContainText('Locked')
      await expectFitsThePhone(page)
      await tap(page, 'Unlock Main gate')
      await tap(page.getByRole('dialog'), 'Unlock')
      await expect(state).toContainText('Unlocked')
      await expect(page.getByRole('region', { name: 'Latest events' })).toContainText('Dean Brightwell')
      await expect(page.getByRole('dialog')).toBeHidden()
      await tap(bar, 'Back')
    })

    await test.step('he commissions it on a borrowed page, which a reload leaves in the app', async () => {
      await page.getByRole('radiogroup').getByText('Commissioning').tap()
      await follow(page, /^Commission$/)
      await tap(page, 'Begin commissioning')
      await expect(page.getByText('0 of 1 door proved')).toBeVisible()
      await page.reload()
      await expect(page).toHaveURL(/\/installer\/page\/management\/comm-device\/.+\/commission$/)
      expect(await agent.type({ doorId, keycode })).toMatchObject({ granted: true })
      await tap(page, 'Not fitted: Exit button')
      await tap(page, 'Not fitted: Contact')
      await tap(page, 'Finish testing')
      await page.getByRole('textbox', { name: 'Signed by' }).fill('Helen Sutcliffe')
      await tap(page, 'Sign off')
      await expect(page.getByRole('heading', { name: 'Certificate 1' })).toBeVisible()
      await expectFitsThePhone(page)
    })

    await test.step('he scans a new device, receives it into his own stock, and fits it', async () => {
      const udn = newUdn('sem')
      await follow(bar, 'Scan')
      for (const [typed, answer] of [
        ['1234', 'Not a valid UDN'],
        [udn.toLowerCase(), 'Not found'],
      ]) {
        await page.getByLabel('Scan or type a UDN').fill(typed)
        await tap(page, 'Find')
        await expect(page.getByRole('main')).toContainText(answer)
      }
      await tap(page, 'Receive it into stock')
      await page.getByRole('dialog').getByLabel('Scan or type a UDN').fill('1234')
      await tap(page, 'Add')
      await tap(page, 'Receive 1 item')
      await tap(page, 'Done')
      await expect(page.getByRole('main')).toContainText('It is in the stockroom of Brightwell Security')
      await expectFitsThePhone(page)
      await follow(page, 'Fit it at a site')
      await tap(page, 'Mill Estate')
      await choose(page.getByRole('combobox', { name: 'Controller', exact: true }), controller.name)
      await tap(page, 'Fit 1 device')
      await expect(page.getByRole('main')).toContainText(
        `Fitted as SEM ${udn} at Mill Estate, for Mill Housing`,
      )
    })

    await test.step('with no signal it says so, even when it is opened afresh', async () => {
      await follow(bar, 'Sites')
      await expect(page.getByRole('listitem')).toHaveCount(2)
      expect(consoleErrors).toEqual([])
      await page.context().setOffline(true)
      await expect(page.getByRole('alert').filter({ hasText: 'No signal' })).toBeVisible()
      await page.reload()
      await expect(heading).toHaveText('No signal')
      await expectFitsThePhone(page)
      await page.context().setOffline(false)
      await expect(heading).toHaveText('Sites')
      // The browser logs each request that it could not make.
      expect(consoleErrors.splice(0).filter((it) => !it.includes('ERR_INTERNET_DISCONNECTED'))).toEqual([])
    })
  } finally {
    await agent.stop()
  }
})
