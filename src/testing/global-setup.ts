import { execFileSync } from 'node:child_process'
import { prepareDatabases, quickestFolder } from './databases.ts'

export default function setup(): Promise<() => Promise<void>> {
  // The embedded database's thread, and the tests that run `lintel` itself, load the built server.
  execFileSync(process.execPath, ['scripts/build.js', 'server', '--if-stale'], { stdio: 'inherit' })
  return prepareDatabases(quickestFolder())
}
