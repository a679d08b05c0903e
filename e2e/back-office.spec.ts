import { readFile } from 'node:fs/promises'
import { authenticationApi } from '#contracts/authentication.ts'
import { clientApi } from '#contracts/clients.ts'
import { eventApi } from '#contracts/events.ts'
import { doorApi } from '#contracts/hardware.ts'
import { userApi } from '#contracts/users.ts'
import { readerApi } from '#contracts/wiring.ts'
import { pagesOf } from '#testing/badges.ts'
import { addActiveFob, addEntrance, eventsAt, reasonAt } from '#testing/doors.ts'
import { imageFile } from '#testing/firmware.ts'
import { completeSetup, FIRST_USER, signIn } from '#testing/lintel-process.ts'
import { receive } from '#testing/udns.ts'
import { roleNamed } from '#testing/users.ts'
import { accessibilityFaults, choose, expect, goTo, signInAt, test } from './support/test.ts'

const [FAULTY, SPARE] = ['04000001', '04000002']

/** Runs in the page. Its camera then sees this picture. */
async function holdUpLabel(bytes) {
  const label = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: label.width,
      height: label.height,
    })
    setInterval(() => canvas.getContext('2d').drawImage(label, 0, 0), 100)
    return canvas.captureStream()
  }
}

/** The staff, two site owners with an administrator each, and the first one's door. */
async function setScene(lintel) {
  const staff = await completeSetup(lintel)
  const { userId, homeClientId } = await staff.call(authenticationApi.user)
  const browse = (clientId) => staff.call(authenticationApi.setBrowsingClient, { userId, clientId })
  async function addOwner(name, username) {
    const { clientId } = await staff.call(clientApi.create, { name })
    await browse(clientId)
    const roleIds = [(await roleNamed(staff, 'Administrators')).roleId]
    const credentials = { username, password: FIRST_USER.password }
    const details = { firstName: username, surname: 'Hall', forceChangePassword: false, roleIds }
    await staff.call(userApi.create, { ...credentials, ...details })
    return { clientId, api: await signIn(lintel.url, credentials) }
  }
  const [seller, buyer] = [await addOwner('Rowan Homes', 'olive'), await addOwner('Aire Housing', 'noor')]
  await browse(homeClientId)
  await receive(staff, '04EE0001')
  await browse(seller.clientId)
  return { seller: seller.api, buyer: buyer.api, ...(await addEntrance(seller.api)) }
}

test('staff label a batch, publish firmware, trace a returned unit, and move its site to a new owner', async ({
  page,
  lintel,
}) => {
  test.slow()
  const { seller, buyer, site, door } = await setScene(lintel)
  const { doorId } = door
  const { keycode } = await addActiveFob(seller, site)
  const main = page.getByRole('main')
  const dialog = page.getByRole('dialog')
  const press = (name, within = main) => within.getByRole('button', { name, exact: true }).click()
  const follow = (name) => main.getByRole('link', { name, exact: true }).first().click()
  async function submit(name) {
    await press(name, dialog)
    await expect(dialog).toBeHidden()
  }
  await signInAt(page, `${lintel.url}/vendor/udn-devices`)

  const label = await test.step('generate a batch, and print its labels', async () => {
    await follow('Generate UDNs')
    await choose(main.getByRole('combobox', { name: 'Type' }), 'Reader (prefix 04)')
    await main.getByLabel('Quantity').fill('3')
    await main.getByRole('button', { name: 'Generate' }).dblclick()
    await expect(main.getByRole('region', { name: 'Batch 1' })).toContainText(`First${FAULTY}Last04000003`)
    await follow('Print labels')
    await choose(main.getByRole('combobox', { name: 'Sheet or roll' }), /Dymo/)
    const saving = page.waitForEvent('download')
    await press('Download the PDF')
    const pages = await pagesOf(await readFile(await (await saving).path()))
    expect(pages).toHaveLength(3)
    return (await pages[0].draw()).canvas.encode('png')
  })

  await test.step('mark the batch as tested', async () => {
    await goTo(page, 'UDN devices')
    await follow('Update status')
    await choose(main.getByRole('combobox', { name: 'New status' }), 'Tested')
    await main.getByLabel('Scan or type a UDN').pressSequentially(`${FAULTY}\n${SPARE}\n4000003\n`)
    await press('Preview')
    await expect(main.getByRole('row', { name: /4000003/ })).toContainText('dropped a 0')
    expect(await accessibilityFaults(page, 'main')).toEqual([])
    await press('Mark 2 units as tested')
    await expect(main).toContainText('2 changed, 0 already tested, 1 refused.')
  })

  await test.step('publish firmware', async () => {
    await page.goto(`${lintel.url}/vendor/firmware/reader`)
    await main.getByRole('button', { name: 'Publish firmware' }).first().click()
    const buffer = imageFile({ deviceType: 'reader', firmwareVersion: '2.1.0' })
    const file = { name: 'reader.bin', mimeType: 'application/octet-stream', buffer }
    await dialog.locator('input[type=file]').setInputFiles(file)
    await expect(dialog.getByLabel('Version')).toHaveValue('2.1.0')
    await dialog.getByLabel('Stable').check()
    await submit('Publish')
    await expect(main.getByRole('row', { name: /2\.1\.0/ })).toContainText('Stable')
  })

  await test.step('take a faulty reader back', async () => {
    await receive(seller, FAULTY)
    const { readerId } = await seller.call(readerApi.create, {
      doorId,
      udn: FAULTY,
      name: 'Outside',
      direction: 'in',
    })
    await goTo(page, 'RMAs')
    await follow('Add an RMA')
    await main.getByRole('textbox', { name: 'UDN' }).fill(FAULTY)
    await expect(main).toContainText(/Rowan Homes.*serving Front door/)
    await main.getByLabel('Symptom').fill('It stops reading after rain')
    await press('Add the RMA')
    await expect(main).toContainText('The unit is still fitted')
    await expect(main.getByRole('link', { name: 'Rowan Homes' })).toBeVisible()
    await press('Send a replacement')
    await choose(dialog.getByLabel('Replacement UDN'), '04EE0001')
    await submit('Send')
    await seller.call(readerApi.update, { readerId, udn: '04EE0001' })
    await page.reload()
    await press('Receive the unit')
    await submit('Receive')
    await press('Record the fault')
    await choose(dialog.getByRole('combobox', { name: 'Fault' }), 'Water ingress')
    await submit('Save')
    await press('Close')
    await dialog.getByLabel('Scrapped').check()
    await submit('Close the RMA')
  })

  await test.step('scan its label, and trace it from manufacture to door', async () => {
    await goTo(page, 'UDN devices')
    await follow('Look up a UDN')
    await page.evaluate(holdUpLabel, [...label])
    await press('Use the camera')
    await expect(main.getByRole('heading', { name: `Reader ${FAULTY}` })).toBeVisible()
    await expect(main.getByRole('table', { name: 'History' })).toContainText(
      /Generated in batch 1.*Tested.*Dispatched.*Fitted: Outside, Front door.*Rowan Homes.*Taken out.*Returned.*Water ingress.*Scrapped/,
    )
    expect(await accessibilityFaults(page, 'main')).toEqual([])
  })

  await test.step('move the site to its new owner', async () => {
    await expect.poll(() => reasonAt(seller, door, { keycode })).toBe('granted')
    await expect.poll(() => eventsAt(seller, door)).toContainEqual(expect.objectContaining({ keycode }))
    await page.goto(`${lintel.url}/management/system/transfer?baseAreaId=${site.areaId}`)
    const newOwner = main.getByRole('combobox', { name: 'New owner' })
    await newOwner.click()
    await page.getByRole('option', { name: /Rowan Homes.*Owns it now/ }).click({ force: true })
    await expect(page.getByRole('button', { name: 'Dry run' })).toBeDisabled()
    await choose(newOwner, 'Aire Housing', 'Aire')
    await press('Dry run')
    await press('Transfer the site')
    await press('Transfer', dialog)
    await expect(main).toContainText('Mill Estate now belongs to Aire Housing')

    await expect.poll(() => reasonAt(buyer, door, { keycode }).catch(String)).toBe('granted')
    expect((await seller.refusal(doorApi.get, { doorId })).status).toBe(404)
    expect((await seller.call(eventApi.list)).datums).toContainEqual(expect.objectContaining({ keycode }))
    await page.goto(`${lintel.url}/vendor/udn-devices/lookup?udn=04EE0001`)
    await expect(main.getByRole('region', { name: 'Reader 04EE0001' })).toContainText(
      /Aire Housing.*Front door/,
    )
  })
})
