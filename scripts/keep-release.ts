// Writes releases/<version> from this checkout, for every later release to be tested against.
import { cpSync, existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { packageFolder, packageVersion } from '#platform/paths.ts'
import { prepareDatabases, scratchFolder } from '#testing/databases.ts'
import { todaysInterfaces } from '#testing/releases/interfaces.ts'
import { KeptRelease, releasesFolder } from '#testing/releases/kept-release.ts'
import { makeFixture } from '#testing/releases/make-fixture.ts'

const { values } = parseArgs({ options: { overwrite: { type: 'boolean' } } })
const folder = join(releasesFolder, packageVersion)
if (existsSync(folder) && !values.overwrite) {
  console.error(
    `${packageVersion} is already kept. Raise the version in package.json, or if nobody has had this one, add -- --overwrite.`,
  )
  process.exit(1)
}

const cleanUp = await prepareDatabases()
try {
  const draft = scratchFolder()
  // A backup records its own path, which should say nothing of the machine that made it.
  process.chdir(draft)
  const release = new KeptRelease('.')
  release.keepInterfaces(todaysInterfaces())
  await makeFixture(release)
  rmSync(folder, { recursive: true, force: true })
  cpSync(draft, folder, { recursive: true })
  console.log(`Kept ${packageVersion} in ${folder}`)
} finally {
  process.chdir(packageFolder)
  await cleanUp()
}
