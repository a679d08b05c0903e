import { defineConfig } from '@playwright/test'
import { browserPath, LIGHTEST_BROWSER } from './e2e/support/browser.ts'

if (!browserPath && process.env.CI) throw new Error('CI needs Chrome or Chromium, on PATH or in CHROME_PATH')

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  outputDir: process.env.LINTEL_BUILD ? `.cache/results-${process.env.LINTEL_BUILD}` : 'test-results',
  reporter: 'list',
  workers: 2,
  // A test that passes only the second time is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  use: {
    locale: 'en-GB',
    timezoneId: 'Europe/London',
    viewport: { width: 1366, height: 860 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    // Colours that are part way through a fade would fail the contrast checks.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: LIGHTEST_BROWSER,
  },
})
