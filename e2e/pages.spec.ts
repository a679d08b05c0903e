import { routePaths } from './support/routes.ts'
import { accessibilityFaults, DEMO, expect, faultsAtFullHeight, settled, test } from './support/test.ts'

// The pages are read from the route files, so a new one is swept without being asked. If its path has a new kind
// of id, the demo needs a record of that kind.

/** An id comes from the first row of the list that is named for it, `fobId` from `/api/fob`, unless it is here. */
const LISTS = {
  messageId: 'outbox',
  ioxId: 'sem',
  doorEntryLinkDoorId: 'doorEntryLinkDoor',
  siteId: 'door',
  themeId: 'noticeboardtheme',
  layoutId: 'noticeboardlayout',
  digitalNoticeBoardId: 'noticeboard',
  partNumberId: 'shop/part',
}
const LITERALS = {
  pageName: 'getting-started',
  tag: 'installation',
  deviceType: 'dc2',
  reference: 'verify-unknown',
}
const FOR_STAFF =
  /^\/(vendor|system\/|administration\/badge-design|management\/system\/transfer|configuration\/(public-registration|engineer-relations|feedback|outbox|shop-order|shop-settings|part-)|settings\/feature)/
const FOR_INSTALLER = /^\/installer(\/|$)/
const accountFor = (path) =>
  (FOR_STAFF.test(path) && 'staff') || (FOR_INSTALLER.test(path) && 'installer') || 'owner'
/** For a page that has nothing to show without one. */
const QUERIES = { '/installer/fit': '?udn=04EE7201' }
const ERROR_PAGES = { '/client-mismatch': 'Error: Client Mismatch', '/no-such-page': 'Error: Not Found' }

// A form that follows its record's page opens over it, and one that comes before is a page, so the
// two orders cover both.
const LOOKS = [
  {
    name: 'in light, on a desktop',
    colorScheme: 'light',
    viewport: { width: 1366, height: 860 },
    paths: routePaths(),
  },
  {
    name: 'in dark, on a phone',
    colorScheme: 'dark',
    viewport: { width: 375, height: 740 },
    paths: routePaths().toReversed(),
  },
]

test.describe.configure({ mode: 'parallel', timeout: 1_800_000 })

for (const { name, colorScheme, viewport, paths } of LOOKS) {
  test(`every page opens with demo data ${name}`, async ({ page, serve }) => {
    const demo = await serve(DEMO)
    expect(paths.length).toBeGreaterThan(140)
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme })
    for (const account of ['owner', 'staff', 'installer']) {
      await page.goto(`${demo.url}/login`)
      await page.getByRole('button', { name: new RegExp(`^${account}`) }).click()
      await expect(page.getByRole('heading', { name: 'Present a fob' })).toBeVisible()
      // The installer's app is entered by loading it.
      if (account === 'installer') await page.goto(`${demo.url}/installer`)
      await settled(page)

      const addressOf = addressMaker(page, demo.url)
      const audited = new Set()
      for (const path of paths.filter((it) => accountFor(it) === account)) {
        await test.step(path, async () => sweep(page, path, await addressOf(path), audited))
      }
    }
  })
}

function addressMaker(page, url) {
  const values = { ...LITERALS }
  return async (route) => {
    const path = route.replace('order/$id', () => 'order/$shopOrderId')
    if (path.includes('$activationId')) return activationAddress(page, url, path)
    for (const [, key] of path.matchAll(/\$(\w+)/g)) {
      if (key in values) continue
      const list = LISTS[key] ?? key.replace(/Id$/, '').toLowerCase()
      values[key] = (await (await page.request.get(`${url}/api/${list}`)).json()).datums[0][key]
    }
    return path.replace(/\$(\w+)/g, (_, key) => values[key]) + (QUERIES[path] ?? '')
  }
}

/** An activation is found through its fob or person, and not every one has any. */
async function activationAddress(page, url, path) {
  const rowsOf = async (list) => (await (await page.request.get(`${url}/api/${list}`)).json()).datums
  const kind = path.includes('$personId') ? 'person' : 'fob'
  for (const member of await rowsOf(`${kind}?per_page=500`)) {
    const [activation] = await rowsOf(`${kind}/${member[`${kind}Id`]}/activation`)
    if (activation) return path.replace(/\$(\w+)/g, (_, key) => activation[key])
  }
  throw new Error(`The demo has no activation of a ${kind}`)
}

async function sweep(page, path, address, audited) {
  // The router leaves itself on the window, which lets the sweep move within one tab and know when it has.
  await page.evaluate((href) => window.__TSR_ROUTER__.navigate({ href }), address)
  await page.waitForFunction(() => window.__TSR_ROUTER__.state.status === 'idle')
  await settled(page)

  const { title, overflow } = await page.evaluate(() => ({
    title: document.title,
    overflow: document.documentElement.scrollWidth - innerWidth,
  }))
  expect.soft(title, path).toMatch(/. \| Lintel$/)
  expect
    .soft(title.startsWith('Error') ? title : undefined, path)
    .toBe(ERROR_PAGES[path] && `${ERROR_PAGES[path]} | Lintel`)
  expect.soft(overflow, `${path} is too wide`).toBeLessThanOrEqual(0)

  // Axe takes most of the time. An alias and a token's page are other pages again, the menu is the same on each, and
  // what is behind a dialog has had its own turn.
  const landedOn = new URL(page.url()).pathname.replace('/token', '/fob')
  if (audited.has(landedOn)) return
  const part =
    audited.size < 2
      ? undefined
      : await page.evaluate(() => ['[role=dialog]', 'main'].find((it) => document.querySelector(it)))
  audited.add(landedOn)
  const audit = FOR_INSTALLER.test(path) ? faultsAtFullHeight : accessibilityFaults
  expect.soft(await audit(page, part), path).toEqual([])
}
