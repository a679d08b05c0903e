import { readConfig } from '#platform/config.ts'
import type { Resolver } from '#platform/outbound/host-guard.ts'
import { type RunningServer, startServer } from '#server/start-server.ts'
import { clock } from './clock.ts'
import { freshDatabase, keepForTheRun } from './databases.ts'

const A_CENTURY_IN_MINUTES = String(100 * 365 * 24 * 60)

/** A server in this process, on a database of its own unless the settings name one. Stop it when done. */
export async function startTestServer(
  settings: Record<string, string> = {},
  resolveHost?: Resolver,
): Promise<RunningServer> {
  const config = readConfig({
    ...(settings.LINTEL_DATA ? {} : await freshDatabase()),
    PORT: '0',
    LINTEL_LOG_LEVEL: process.env.LINTEL_LOG_LEVEL ?? 'error',
    // So that a test can move the clock without signing everyone out.
    LINTEL_SESSION_IDLE_MINUTES: A_CENTURY_IN_MINUTES,
    LINTEL_SESSION_MAX_MINUTES: A_CENTURY_IN_MINUTES,
    ...settings,
  })
  return startServer(config, { clock, resolveHost, manualJobs: true, onFatal: console.error })
}

async function startSharedServer(): Promise<RunningServer> {
  const database = await freshDatabase()
  keepForTheRun(database)
  return startTestServer(database)
}

let shared: Promise<RunningServer> | undefined

/** The server that this worker's tests share. Each keeps to a client of its own. */
export function sharedServer(): Promise<RunningServer> {
  // A start that failed fails one test, and not all that follow it.
  shared ??= startSharedServer().catch((error: unknown) => {
    shared = undefined
    throw error
  })
  return shared
}
