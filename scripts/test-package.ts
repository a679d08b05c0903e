// Installs Lintel outside the checkout, from `npm pack` or from a git URL that is given, and does the main job with it.
import { deepStrictEqual, ok, strictEqual } from 'node:assert'
import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { packageFolder, packageVersion } from '#platform/paths.ts'
import { doMainJob } from '#testing/releases/main-job.ts'

const MOST_BYTES = 25_000_000
const ALLOWED =
  /^(bin\/|dist\/|docs\/|migrations\/\w+\.sql$|deploy\/(alerts\.yaml|Caddyfile)$|[A-Z]+(\.md)?$|package\.json$)/
const STRAY = /(^|\/)\.|\.(key|pem|map|test\.\w+)$/
const NEEDED = ['LICENSE', 'README.md', 'deploy/alerts.yaml', 'docs/operations.md']

const run = (command: string, args: string[], cwd: string): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim()

function pack(destination: string): string {
  run('npm', ['pack', '--loglevel=warn', '--pack-destination', destination], packageFolder)
  return join(destination, `lintel-${packageVersion}.tgz`)
}

function checkContents(installed: string): void {
  const files = readdirSync(installed, { recursive: true, encoding: 'utf8' }).filter(
    (name) => !name.startsWith('node_modules') && statSync(join(installed, name)).isFile(),
  )
  deepStrictEqual(
    files.filter((name) => !ALLOWED.test(name) || STRAY.test(name)),
    [],
  )
  for (const name of NEEDED) ok(existsSync(join(installed, name)), `The package lacks ${name}`)
  const byteCount = files.reduce((sum, name) => sum + statSync(join(installed, name)).size, 0)
  console.log(`The package holds ${files.length} files, of ${(byteCount / 1e6).toFixed(1)} MB`)
  ok(byteCount < MOST_BYTES, 'The package has grown too large')
}

// The package holds dist, whichever build folder the tests were told to use.
delete process.env.LINTEL_BUILD
const scratch = mkdtempSync(join(tmpdir(), 'lintel-package-'))
try {
  const source = process.argv[2] ?? pack(scratch)
  writeFileSync(join(scratch, 'package.json'), '{}')
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source], scratch)
  checkContents(join(scratch, 'node_modules/lintel'))

  const command = join(scratch, 'node_modules/.bin/lintel')
  strictEqual(run(command, ['--version'], scratch), packageVersion)
  process.env.LINTEL_TEST_COMMAND = command
  process.chdir(scratch)
  await doMainJob()
  console.log(`Installed from ${source}, Lintel did the main job`)
} finally {
  process.chdir(packageFolder)
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
}
