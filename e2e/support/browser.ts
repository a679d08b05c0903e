import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

function onPath(...names: string[]): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path))
}

export const browserPath: string | undefined =
  process.env.CHROME_PATH ||
  onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe')

const args = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
]

/** For what the headless shell lacks: its warning of a certificate, and its verdict on installing an app. */
export const WHOLE_BROWSER = { executablePath: browserPath, args }

/** The headless shell draws the same pages, and builds no window for each. */
export const LIGHTEST_BROWSER = {
  executablePath:
    process.env.CHROME_PATH || onPath('chromium-headless-shell', 'chrome-headless-shell') || browserPath,
  args,
}
