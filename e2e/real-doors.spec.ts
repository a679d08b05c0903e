import { scratchFolder } from '#testing/databases.ts'
import { addActiveFob } from '#testing/doors.ts'
import { FakeBoard } from '#testing/hardware/fake-board.ts'
import { FakeOsdpBus } from '#testing/hardware/fake-osdp-bus.ts'
import { completeSetup, LintelProcess } from '#testing/lintel-process.ts'
import { addSite } from '#testing/records.ts'
import { accessibilityFaults, choose, expect, signInAt, test } from './support/test.ts'

const SERIAL_NUMBER = 223_456_789
const KEYCODE = '9EA68671'

const press = (within, name) => within.getByRole('button', { name, exact: true }).first().click()
const follow = (within, name) => within.getByRole('link', { name, exact: true }).first().click()
const field = (within, name) => within.getByRole('combobox', { name, exact: true })
const box = (within, name) => within.getByRole('textbox', { name, exact: true })

async function beginController(page, lintel, driver) {
  await signInAt(page, `${lintel.url}/management/controller/create`)
  await box(page, 'Name').fill('Lobby')
  await choose(field(page, 'Area'), /Mill Estate/)
  await page.getByRole('radio', { name: driver }).check()
}

/** Runs the very command that the page shows. */
async function enrol(page, ...flags) {
  expect(await accessibilityFaults(page)).toEqual([])
  await press(page, 'Add controller')
  // Beside its name, and under its health.
  await expect(page.getByText('Never connected', { exact: true })).toHaveCount(2)
  await expect(page.getByText('Offline', { exact: true })).toBeHidden()
  await press(page, 'Get the enrolment command')
  const [, ...words] = (await page.getByText(/^lintel agent --server/).innerText()).split(' ')
  return new LintelProcess([...words, '--data', scratchFolder(), ...flags])
}

async function addDoor(page) {
  await expect(page.getByText(/^An agent enrolled on/)).toBeVisible()
  await follow(page, 'Add a door')
  await box(page, 'Name').fill('Front door')
  await page.getByRole('radio', { name: /Everyone on their way home/ }).check()
  await press(page, 'Add door')
  await press(page.getByRole('dialog'), 'Add door')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Front door')
}

test('an installer gives a board its address, runs one command, and has a working door', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  const site = await addSite(api)
  await addActiveFob(api, site, { keycode: KEYCODE })
  const board = await new FakeBoard({ serialNumber: SERIAL_NUMBER }).listen(0)
  await beginController(page, lintel, 'UHPPOTE')
  await box(page, 'Address').fill(board.address)
  await box(page, 'Serial number').fill(String(SERIAL_NUMBER))
  const agent = await enrol(page, '--discovery-address', board.address)
  try {
    await addDoor(page)
    await expect.poll(() => board.memory.cardCount).toBe(1)
    board.swipe(Number.parseInt(KEYCODE, 16), 1)
    expect(board.isReleased(1)).toBe(true)
    await expect(page.getByRole('table', { name: 'Latest events' })).toContainText('Access granted')

    await addActiveFob(api, site, { keycode: null, numberPlate: 'AB51 ABC' })
    const warnings = page.getByRole('region', { name: 'Warnings' })
    await expect(warnings).toContainText(/Beyond this hardware.*number plate/)
    expect(await accessibilityFaults(page)).toEqual([])

    await follow(page.getByRole('region', { name: 'Details' }), 'Lobby')
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lobby')
    await follow(page, 'Edit')
    await press(page, 'Search for boards')
    await expect(page.getByRole('dialog')).toContainText(new RegExp(`${SERIAL_NUMBER} at .* is Lobby`))
  } finally {
    await agent.stop()
    board.close()
  }
})

test('an installer adds an OSDP reader, installs its key, and has a working door', async ({
  page,
  lintel,
}) => {
  const api = await completeSetup(lintel)
  await addActiveFob(api, await addSite(api), { keycode: KEYCODE })
  const bus = await FakeOsdpBus.start()
  const reader = bus.add(0)
  reader.inputs = [0, 1]
  await beginController(page, lintel, 'OSDP')
  await box(page, 'Address').fill(bus.address)
  const agent = await enrol(page)
  try {
    await addDoor(page)
    await expect(page.getByRole('region', { name: 'Warnings' })).toContainText('Needs attention')
    await follow(page, 'Add a reader')
    await box(page, 'Name').fill('Outside')
    await box(page, 'OSDP address').fill('0')
    await choose(field(page, 'Format'), /Wiegand 34/)
    await press(page, 'Add reader')
    await press(page, 'Install key')
    await press(page.getByRole('dialog'), 'Install key')

    await expect(page.getByRole('dialog')).toBeHidden()
    await expect.poll(() => reader.isPolled).toBe(true)
    reader.present(KEYCODE, 'wiegand-34')
    await expect.poll(() => reader.isEnergised(1)).toBe(true)
    await follow(page.getByRole('main'), 'Front door')
    await expect(page.getByRole('table', { name: 'Latest events' })).toContainText('Access granted')
    await expect(page.getByRole('region', { name: 'Warnings' })).toBeHidden()
  } finally {
    await agent.stop()
    await bus.stop()
  }
})
