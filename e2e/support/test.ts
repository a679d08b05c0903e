import { test as base, expect, type Locator, type Page } from '@playwright/test'
import axeCore from 'axe-core'
import { discardDatabases, freshDatabase } from '#testing/databases.ts'
import { FIRST_USER, type Served, serveProcess } from '#testing/lintel-process.ts'
import { browserPath } from './browser.ts'
import { watchConsole } from './console-errors.ts'
import { Host } from './host.ts'

export { expect }

export const DEMO = { LINTEL_DEMO: 'true', LINTEL_DEMO_PASSWORD: FIRST_USER.password }

interface Fixtures {
  needsBrowser: void
  consoleErrors: string[]
  /** Whether the server is the built command, in a process of its own. */
  asCommand: boolean
  /** Starts the test's one server, on a database of its own. */
  serve: (settings?: Record<string, string>) => Promise<Served>
  /** One that has not been set up. */
  lintel: Served
}

export const test = base.extend<Fixtures, { host: Host }>({
  host: [
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide) => {
      const host = new Host()
      await provide(host)
      await host.close()
    },
    { scope: 'worker' },
  ],

  needsBrowser: [
    // Playwright reads which fixtures are wanted from this pattern.
    // oxlint-disable-next-line no-empty-pattern
    async ({}, provide, info) => {
      info.skip(!browserPath, 'No Chrome or Chromium is on PATH or in CHROME_PATH')
      await provide()
    },
    { auto: true },
  ],

  /** Any that are left in it when the test ends fail the test. */
  consoleErrors: [
    async ({ page }, provide) => {
      const errors = watchConsole(page)
      await provide(errors)
      expect(errors).toEqual([])
    },
    { auto: true },
  ],

  asCommand: [false, { option: true }],

  async serve({ page, host, asCommand }, provide) {
    let server: Served | undefined
    await provide(async (settings) => {
      const all = { ...(await freshDatabase()), ...settings }
      server = await (asCommand ? serveProcess(all) : host.serve(all))
      return server
    })
    await page.close()
    await server?.stop()
    discardDatabases()
  },

  lintel: async ({ serve }, provide) => provide(await serve()),
})

export async function signInAt(
  page: Page,
  address: string,
  { username, password } = FIRST_USER,
): Promise<void> {
  await page.goto(address)
  await page.getByLabel('Username').fill(username)
  await page.getByLabel('Password', { exact: true }).fill(password)
  await page.getByRole('button', { name: 'Sign in' }).click()
  await expect(page.getByRole('main')).not.toContainText(/^Lintel(Sign in|Loading)/)
}

/** Follows an item of the side menu, whichever sections are folded. */
export async function goTo(page: Page, item: string): Promise<void> {
  const menu = page.getByRole('navigation', { name: 'Main menu' })
  await menu.getByRole('searchbox').fill(item)
  await menu.getByRole('link', { name: new RegExp(`(^|› )${item}$`) }).click()
}

/** Chooses from a select or a picker, typing first where it can be searched. */
export async function choose(field: Locator, option: string | RegExp, typed?: string): Promise<void> {
  await field.click()
  if (typed) await field.fill(typed)
  await field.page().getByRole('option', { name: option }).first().click()
}

/** Waits until nothing on the page is still loading. */
export async function settled(page: Page): Promise<void> {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
}

declare const axe: typeof axeCore

/** Each breach of WCAG 2.2 AA on the page, or in the part that a selector names, with where it is. */
export async function accessibilityFaults(page: Page, part = 'html'): Promise<string[]> {
  // Once for each document, as reading axe costs more than running it on a form.
  if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axeCore.source)
  return page.evaluate(async (selector) => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
    const { violations } = await axe.run(selector, { runOnly, resultTypes: ['violations'] })
    return violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    )
  }, part)
}

/** For a page with controls in a bar at the bottom. Axe would call too small whatever had half scrolled under them. */
export async function faultsAtFullHeight(page: Page, part?: string): Promise<string[]> {
  const usual = page.viewportSize()
  const whole = await page.evaluate(() => ({ width: innerWidth, height: document.body.scrollHeight }))
  await page.setViewportSize(whole)
  const faults = await accessibilityFaults(page, part)
  if (usual) await page.setViewportSize(usual)
  return faults
}
