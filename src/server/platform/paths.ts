import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'

// The package finds itself by name, so these hold in the source tree, in the bundle and once installed.
const manifestPath = createRequire(import.meta.url).resolve('lintel/package.json')

export const packageFolder = dirname(manifestPath)
export const migrationsFolder = join(packageFolder, 'migrations')
export const buildFolder = resolve(packageFolder, process.env.LINTEL_BUILD ?? 'dist')
export const { version: packageVersion } = JSON.parse(readFileSync(manifestPath, 'utf8')) as {
  version: string
}
