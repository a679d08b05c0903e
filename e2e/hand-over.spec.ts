import { addressApi } from '#contracts/client-details.ts'
import { clientApi } from '#contracts/clients.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { reasonAt } from '#testing/doors.ts'
import { completeSetup, FIRST_USER, signIn } from '#testing/lintel-process.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { linkIn } from '#testing/smtp.ts'
import { test } from './support/mailing.ts'
import { accessibilityFaults, choose, expect, signInAt } from './support/test.ts'

const password = 'three ravens cross the weir'
const [DEAN, HELEN, WENDY] = ['dean', 'helen', 'wendy'].map((username) => ({
  username,
  password,
  email: `${username}@example.org`,
}))
const OWN_FOB = 'B0B10001'

const title = (page) => page.getByRole('heading', { level: 1 })
const field = (page, name) => page.getByRole('combobox', { name, exact: true })
const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const follow = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true }).first().click()

async function fill(page, values) {
  for (const [name, value] of Object.entries(values))
    await page.getByRole('textbox', { name, exact: true }).fill(value)
}

async function chooseLogin(page, { username }, button) {
  await page.getByLabel('Username').fill(username)
  await page.getByLabel('Password', { exact: true }).fill(password)
  await page.getByLabel('Confirm password').fill(password)
  await press(page, button)
}

async function add(page, noun, name) {
  await fill(page, { Name: name })
  await press(page, `Add ${noun}`)
  await expect(title(page)).toHaveText(name)
}

async function switchClient(page, name) {
  await page.getByRole('button', { name: /: switch client$/ }).click()
  await page.getByRole('textbox', { name: 'Filter clients' }).fill(name.slice(0, 5))
  await page.getByRole('option', { name }).click()
  await expect(page.getByRole('button', { name: `${name}: switch client` })).toBeVisible()
}

test('an installer registers, sets up a customer and hands it over; the owner adds staff and changes installer', async ({
  page: dean,
  browser,
  lintel,
  smtp,
  consoleErrors,
}) => {
  const { url } = lintel
  const provider = await completeSetup(lintel)
  const [staff, helen] = [await browser.newPage(), await browser.newPage()]

  await test.step('the installer registers, verifies his address and applies', async () => {
    await dean.goto(`${url}/register`)
    await dean.getByRole('radio', { name: 'Installer' }).check()
    await fill(dean, {
      'Client name': 'Brightwell Security',
      'First name': 'Dean',
      Surname: 'Brightwell',
      'E-mail': DEAN.email,
    })
    await chooseLogin(dean, DEAN, 'Start the trial')
    await dean.goto(linkIn(await smtp.nextTo(DEAN.email, /^Verify/)))
    await press(dean, 'Verify my e-mail address')
    await expect(dean.getByRole('link', { name: 'Go on to Lintel' })).toBeVisible()

    await (await signIn(url, { username: 'dean', password })).call(addressApi.create, {
      line1: '4 Canal Road',
      town: 'Bradford',
      postcode: 'BD1 4SJ',
    })
    await signInAt(dean, url, DEAN)
    await press(dean, 'Apply')
    await press(dean, 'Send application')
    await expect(dean.getByText('Your application is awaiting approval')).toBeVisible()
  })

  await test.step('staff approve him', async () => {
    await signInAt(staff, `${url}/configuration/public-registration`, FIRST_USER)
    await follow(staff, 'Brightwell Security')
    await press(staff, 'Approve')
    await staff.getByRole('dialog').getByRole('button', { name: 'Approve' }).click()
    await smtp.nextTo(DEAN.email, /approved$/)
    await staff.close()
  })

  const doorUrl = await test.step('he sets up a customer, with a door and a fob of his own', async () => {
    await dean.goto(`${url}/settings/engineer-client`)
    await follow(dean, 'Add a customer')
    await add(dean, 'customer', 'Mill Housing')
    await switchClient(dean, 'Mill Housing')
    await expect(dean.getByText('Successfully changed browsing client')).toBeVisible()

    await dean.goto(`${url}/administration/area/create`)
    await add(dean, 'site', 'Mill Estate')
    await dean.goto(`${url}/management/controller/create`)
    await choose(field(dean, 'Area'), 'Mill Estate')
    await add(dean, 'controller', 'Gatehouse')
    await follow(dean, 'Add a door')
    await add(dean, 'door', 'Main gate')
    const address = dean.url()

    await dean.goto(`${url}/administration/fob/create`)
    await fill(dean, { Keycode: OWN_FOB })
    await choose(field(dean, 'Home'), 'Mill Estate')
    await dean.getByLabel("This fob is our firm's own").check()
    await press(dean, 'Add fob')
    await expect(dean.getByText('Brightwell Security, and works only while it has access')).toBeVisible()
    return address
  })

  await test.step("back in his own client, the customer's door offers to switch", async () => {
    await switchClient(dean, 'Brightwell Security')
    await expect(dean).toHaveURL(`${url}/administration/fob`)
    await dean.goto(doorUrl)
    await expect(title(dean)).toHaveText('Error: Client Mismatch')
    await press(dean, 'Switch to Mill Housing')
    await expect(title(dean)).toHaveText('Main gate')
  })

  await test.step('he hands it over, and the owner accepts from her mail', async () => {
    await dean.goto(`${url}/settings/engineer-client`)
    await expect(dean.getByRole('row', { name: /Mill Housing/ })).toContainText('1 online')
    await follow(dean, 'Mill Housing')
    await fill(dean, { 'First name': 'Helen', Surname: 'Sutcliffe', 'E-mail': HELEN.email })
    await press(dean, 'Invite the owner')
    await expect(dean.getByText('Waiting for Helen Sutcliffe to accept')).toBeVisible()
    expect(await accessibilityFaults(dean)).toEqual([])
    await dean.goto(doorUrl)

    await helen.goto(linkIn(await smtp.nextTo(HELEN.email)))
    await chooseLogin(helen, HELEN, 'Accept and sign in')
    await expect(title(helen)).toHaveText('Home')
    await smtp.nextTo(DEAN.email, /has taken over/)
    await expect(dean.getByRole('button', { name: /switch client$/ })).toContainText('Installer')
  })

  const owner = await signIn(url, { username: 'helen', password })
  const [door] = (await owner.call(doorApi.list)).datums
  const lodge = await addSite(owner, 'Rowan Lodge')
  await addPerson(owner, { firstName: 'Rowena', siteId: lodge.siteId })
  const { personId } = await addPerson(owner, { firstName: 'Millie', siteId: door.siteId })
  const residentsFob = await addFob(owner, { personId, siteId: door.siteId, areaId: door.areaId })

  await test.step('the installer now sees only his own sites and fobs', async () => {
    await dean.goto(`${url}/administration/fob`)
    await expect(dean.getByRole('link', { name: OWN_FOB })).toBeVisible()
    await expect(dean.getByText(/Millie|Rowan Lodge/)).toHaveCount(0)
  })

  await test.step('the owner adds a warden, who is limited to one site', async () => {
    await helen.goto(`${url}/settings/user/create`)
    await fill(helen, { 'First name': 'Wendy', Surname: 'Walsh', 'E-mail': WENDY.email })
    await helen.getByRole('checkbox', { name: 'Office staff' }).check()
    await helen.getByLabel('Only some sites').check()
    await choose(field(helen, 'Sites'), 'Rowan Lodge')
    await press(helen, 'Send invitation')

    const wendy = await browser.newPage()
    await wendy.goto(linkIn(await smtp.nextTo(WENDY.email)))
    await chooseLogin(wendy, WENDY, 'Accept and sign in')
    await expect(title(wendy)).toHaveText('Home')
    await wendy.goto(`${url}/administration/persons`)
    await expect(wendy.getByRole('link', { name: 'Rowena Good' })).toBeVisible()
    await expect(wendy.getByText(/Millie|Mill Estate/)).toHaveCount(0)
    await wendy.goto(doorUrl)
    await expect(title(wendy)).toHaveText('Error: Not Found')
    await wendy.close()
  })

  await test.step('she changes installer, and his open tab, his token and his fob all stop', async () => {
    await provider.call(clientApi.create, { name: 'Northgate Doors', isEngineer: true })
    const deansProgram = await signIn(url, { username: 'dean', password })
    expect((await deansProgram.call(fobApi.list)).totalCount).toBe(1)
    expect(await reasonAt(owner, door, { keycode: OWN_FOB })).toBe('granted')

    await helen.goto(`${url}/settings/engineers`)
    await follow(helen, 'Appoint an installer')
    await choose(field(helen, 'Installer'), 'Northgate Doors')
    await choose(field(helen, 'Sites'), 'Mill Estate')
    await expect(helen.getByText('Brightwell Security will lose Mill Estate at once')).toBeVisible()
    await helen.getByLabel('Replace the present installer').check()
    await press(helen, 'Grant access')
    await expect(title(helen)).toHaveText('Northgate Doors')

    // Sooner than the page's own half-minute check, so it was the hub that told it.
    await expect(dean).toHaveURL(/\/login/, { timeout: 10_000 })
    expect((await deansProgram.send(fobApi.list)).status).toBe(401)
    await expect.poll(() => reasonAt(owner, door, { keycode: OWN_FOB })).toBe('disabled')
    expect(await reasonAt(owner, door, { keycode: residentsFob.keycode })).toBe('granted')
    await smtp.nextTo(DEAN.email, /access to Mill Housing has ended/)

    await signInAt(dean, doorUrl, DEAN)
    await expect(title(dean)).toHaveText('Error: Not Found')
    // The browser logs that refusal.
    expect(consoleErrors.splice(0).filter((it) => !it.includes('status of 404'))).toEqual([])
  })

  await test.step('her audit log shows what he did', async () => {
    await helen.goto(`${url}/settings/audit-log`)
    await helen.getByRole('searchbox', { name: 'Search who, record or value' }).fill('brightwell gatehouse')
    await expect(
      helen.getByRole('row', { name: /Dean Brightwell \(Brightwell Security\).*Added.*Gatehouse/ }).first(),
    ).toBeVisible()

    const download = helen.waitForEvent('download')
    await press(helen, 'Export')
    await helen.getByRole('menuitem', { name: 'Excel workbook' }).click()
    expect((await download).suggestedFilename()).toBe('Audit log.xlsx')
    await helen.close()
  })
})
