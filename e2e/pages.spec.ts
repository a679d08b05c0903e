import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { freshDatabase } from '#testing/databases.ts'
import { serveProcess } from '#testing/lintel-process.ts'
import { accessibilityFaults, expect, settled, test } from './support/test.ts'

// The pages are read from the route files, so a new one is swept without being asked. If its path
// has a new kind of id, add the resource here and a record to the demo.

const RESOURCES = {
  areaId: 'area',
  personId: 'person',
  fobId: 'fob',
  groupId: 'group',
  timeProfileId: 'timeprofile',
  controllerId: 'controller',
  doorId: 'door',
  eventId: 'event',
}
const ERROR_PAGES = { '/client-mismatch': 'Error: Client Mismatch', '/no-such-page': 'Error: Not Found' }

function routePaths() {
  const files = readdirSync('src/web/routes', { recursive: true }).filter((name) => name.endsWith('.tsx'))
  const ids = files.map(
    (name) => /createFileRoute\(\s*'([^']+)'/.exec(readFileSync(join('src/web/routes', name), 'utf8'))?.[1],
  )
  const paths = ids.filter(Boolean).map(
    (id) =>
      id
        .replace('/_app', '')
        .replace(/\/$/, '')
        .replace(/^\/\$$/, '/no-such-page') || '/',
  )
  const withNouns = paths.flatMap((path) => ['fob', 'token'].map((noun) => path.replace('$noun', noun)))
  return [...new Set(withNouns)].toSorted()
}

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

test.describe.configure({ mode: 'parallel', timeout: 480_000 })

for (const { name, colorScheme, viewport, paths } of LOOKS) {
  test(`every page opens with demo data ${name}`, async ({ page }) => {
    const demo = await serveProcess(await freshDatabase(), '--demo')
    try {
      await page.setViewportSize(viewport)
      await page.emulateMedia({ colorScheme })
      await page.goto(demo.url)
      await page.getByRole('button', { name: /^owner/ }).click()
      await expect(page.getByRole('heading', { name: 'Present a fob' })).toBeVisible()

      const ids = {}
      for (const [key, resource] of Object.entries(RESOURCES)) {
        ids[key] = (await (await page.request.get(`${demo.url}/api/${resource}`)).json()).datums[0][key]
      }
      expect(paths.length).toBeGreaterThan(65)
      for (const path of paths)
        await test.step(path, () =>
          sweep(
            page,
            path,
            path.replace(/\$(\w+)/g, (_, key) => ids[key]),
          ),
        )
    } finally {
      await page.close()
      await demo.process.stop()
    }
  })
}

async function sweep(page, path, address) {
  // The router leaves itself on the window, which lets the sweep move within one tab and know when it has.
  await page.evaluate((href) => window.__TSR_ROUTER__.navigate({ href }), address)
  await expect.poll(() => page.evaluate(() => window.__TSR_ROUTER__.state.status)).toBe('idle')
  await settled(page)

  const title = await page.title()
  expect.soft(title, path).toMatch(/. \| Lintel$/)
  expect
    .soft(title.startsWith('Error') ? title : undefined, path)
    .toBe(ERROR_PAGES[path] && `${ERROR_PAGES[path]} | Lintel`)
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `${path} is too wide`)
    .toBeLessThanOrEqual(0)
  expect.soft(await accessibilityFaults(page), path).toEqual([])
}
