import { mkdirSync } from 'node:fs'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { FastifyInstance } from 'fastify'
import pg from 'pg'
import { withApiKeys } from '#modules/api-keys/index.ts'
import { runOnce } from '#modules/idempotency/index.ts'
import { identity } from '#modules/identity/index.ts'
import { startBackups } from '#platform/backups/start-backups.ts'
import { type Clock, systemClock } from '#platform/clock.ts'
import type { Config } from '#platform/config.ts'
import type { Database } from '#platform/database/database.ts'
import { migrate } from '#platform/database/migrate.ts'
import { openDatabase, scheduleUpkeep } from '#platform/database/open-database.ts'
import { Transactions } from '#platform/database/transactions.ts'
import { OperatorError } from '#platform/errors.ts'
import { openFileStore } from '#platform/files/open-file-store.ts'
import { ownUrl } from '#platform/http/own-url.ts'
import { createHttpServer } from '#platform/http/server.ts'
import { loadTls } from '#platform/http/tls.ts'
import { checkInstallation } from '#platform/installation.ts'
import { Jobs } from '#platform/jobs/jobs.ts'
import { Signals } from '#platform/live/signals.ts'
import { createLog, type Log } from '#platform/log.ts'
import { Vitals } from '#platform/monitoring/vitals.ts'
import { HostGuard, type Resolver } from '#platform/outbound/host-guard.ts'
import type { Platform } from '#platform/platform.ts'
import { loadSecrets } from '#platform/secrets.ts'
import { createManifests } from './manifests.ts'

interface ServerOptions {
  /** Called if the embedded database stops by itself, or a newer release migrates a shared one. */
  onFatal(this: void, error: OperatorError): void
  clock?: Clock
  log?: Log
  /** For the hosts that users name. */
  resolveHost?: Resolver | undefined
  /** Jobs wait for `jobs.runQueued`, and nothing is scheduled. */
  manualJobs?: boolean
}

export interface RunningServer {
  /** The address that it listens on. */
  url: string
  platform: Platform
  database: Database
  jobs: Jobs
  /** Finishes the requests and jobs in hand, then closes everything. */
  stop(this: void): Promise<void>
}

/** The composition root: the one place where the platform and the modules meet. */
export async function startServer(config: Config, options: ServerOptions): Promise<RunningServer> {
  const { clock = systemClock, log = createLog(config.logLevel) } = options
  const closers: (() => Promise<unknown>)[] = []
  let url = ''

  async function stop(): Promise<void> {
    for (const close of closers.splice(0).toReversed()) {
      await close().catch((err: unknown) => log.error({ err }, 'Part of the server did not stop cleanly'))
    }
  }

  try {
    const tls = config.tlsFiles && loadTls(config.tlsFiles, clock.now())
    mkdirSync(config.dataFolder, { recursive: true, mode: 0o700 })
    const database = await openDatabase(config, log, options.onFatal)
    closers.push(() => database.close())
    const endTurn = await database.awaitTurnToStart()
    closers.push(endTurn)
    await migrate(database)
    if (!options.manualJobs) closers.push(scheduleUpkeep(database, log))

    const secrets = loadSecrets(config)
    const jobs = new Jobs(database, log, !options.manualJobs)
    const platform: Platform = {
      config,
      clock,
      log,
      secrets,
      transactions: new Transactions({ database, clock, secrets, jobs, log }),
      signals: new Signals(database, log),
      files: await openFileStore(config),
      hostGuard: new HostGuard(config.allowedNetworks, options.resolveHost),
      vitals: new Vitals(database),
      manifests: createManifests(config),
      tls,
      publicUrl: () => config.publicUrl ?? url,
      async refreshStatistics(tables) {
        for (const table of tables) await database.query(`analyze ${pg.escapeIdentifier(table)}`)
      },
    }
    await platform.transactions.acrossClients('start-up', async (work) => {
      await checkInstallation(work, config)
      for (const manifest of platform.manifests) await manifest.prepare?.(work, platform.manifests)
    })

    closers.push(() => jobs.stop())
    await jobs.start(
      platform,
      platform.manifests.flatMap((manifest) => manifest.jobs ?? []),
    )
    for (const manifest of platform.manifests) {
      if (manifest.start) closers.push(await manifest.start(platform))
    }
    closers.push(await startBackups(platform, database))
    await endTurn()

    const http = await createHttpServer(platform, { identity: withApiKeys(identity), runOnce })
    closers.push(() => http.close())
    url = ownUrl(config.host, await listen(http, config), tls?.certificate)
    platform.vitals.phase = 'serving'
    closers.push(() => drain(platform))
    return { url, platform, database, jobs, stop }
  } catch (error) {
    await stop()
    throw error
  }
}

/** Says that it is not ready, and goes on serving until a load balancer has had time to notice. */
async function drain({ vitals, config }: Platform): Promise<void> {
  vitals.phase = 'draining'
  if (config.drainMs > 0) await sleep(config.drainMs)
}

/** With Node's 511, most of a fleet that called at once would be left to try again seconds later. */
const LISTEN_BACKLOG = 4096

/** Returns the port, which the system may have chosen. */
async function listen(http: FastifyInstance, { host, port }: Config): Promise<number> {
  try {
    await http.listen({
      host,
      port,
      backlog: LISTEN_BACKLOG,
      listenTextResolver: (address) => `Listening on ${address}`,
    })
  } catch (error) {
    if (!(error instanceof Error) || !('syscall' in error)) throw error
    throw new OperatorError(
      `Cannot listen on ${host}, port ${port} (${error.message}). Use --host or --port.`,
    )
  }
  return (http.server.address() as AddressInfo).port
}
