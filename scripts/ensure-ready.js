// Installs and builds whatever is missing or stale. It runs before any package is installed.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'))

function isInstalled([name, version]) {
  const manifest = join('node_modules', name, 'package.json')
  return existsSync(join(root, manifest)) && readJson(manifest).version === version
}

function run(command, args, options) {
  // Standard output is left to the command that was asked for, which may be printing JSON.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options })
  if (status !== 0) process.exit(status ?? 1)
}

const { dependencies, devDependencies } = readJson('package.json')
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing packages')
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { shell: process.platform === 'win32' })
}
run(process.execPath, ['scripts/build.js', '--if-stale'])
