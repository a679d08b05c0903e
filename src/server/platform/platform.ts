import type { WebSocket } from 'ws'
import type { Feed } from '#contracts/core/hub.ts'
import type { Clock } from './clock.ts'
import type { Config } from './config.ts'
import type { Transactions } from './database/transactions.ts'
import type { ClientWork, OpenWork } from './database/work.ts'
import type { FileStore } from './files/file-store.ts'
import type { CallbackRoute } from './http/callbacks.ts'
import type { DeviceCookie } from './http/credentials.ts'
import type { Handler } from './http/handler.ts'
import type { Tls } from './http/tls.ts'
import type { Job } from './jobs/job.ts'
import type { Signals } from './live/signals.ts'
import type { Log } from './log.ts'
import type { Reading } from './monitoring/reading.ts'
import type { Vitals } from './monitoring/vitals.ts'
import type { HostGuard } from './outbound/host-guard.ts'
import type { Expiring } from './records/expiring.ts'
import type { PersonalPart } from './records/personal-part.ts'
import type { SearchSource } from './records/search-source.ts'
import type { TransferPart } from './records/transfer-part.ts'
import type { Secrets } from './secrets.ts'

/** What the platform lends to modules. */
export interface Platform {
  config: Config
  clock: Clock
  log: Log
  secrets: Secrets
  transactions: Transactions
  signals: Signals
  files: FileStore
  hostGuard: HostGuard
  vitals: Vitals
  /** Every module's manifest, so that a low module can gather from high ones without importing them. */
  manifests: readonly Manifest[]
  /** Only where the server ends TLS itself. */
  tls: Tls | undefined
  /** The origin to put in links. */
  publicUrl(): string
  /** Call after writing a great many rows, so that the planner learns of them. */
  refreshStatistics(tables: readonly string[]): Promise<void>
}

/** All that a module offers. Only the composition root lists these. */
export interface Manifest {
  name: string
  handlers?: readonly Handler[]
  feeds?: readonly Feed[]
  jobs?: readonly Job[]
  sockets?: readonly SocketRoute[]
  searchSources?: readonly SearchSource[]
  callbacks?: readonly CallbackRoute[]
  /** What becomes of its rows when a site changes hands. */
  transfer?: TransferPart
  /** Its history that a client's retention periods apply to, in the order of deleting. */
  expiring?: readonly Expiring[]
  /** What its tables hold on a person, and who may export them. */
  personalData?: PersonalPart
  /** Brings stored data into line with this release, at each start and before anything else runs. */
  prepare?(work: OpenWork, manifests: readonly Manifest[]): Promise<void>
  /** Ends or holds whatever may have been used or done since the backup, at the first start after a restore. */
  afterRestore?(work: OpenWork): Promise<void>
  /** Creates what every new client starts with. */
  defaults?(work: ClientWork): Promise<void>
  /** Follows a user's accepting their invitation, in the same transaction and in their client. */
  welcome?(work: ClientWork, userId: string): Promise<void>
  /** Follows an administrator's or the operator's setting a user's password, in the same transaction and in their client. */
  afterPasswordSet?(work: ClientWork, userId: string): Promise<void>
  /** What it adds to the metrics. */
  readings?(platform: Platform): Promise<Reading[]>
  /** Begins whatever runs for as long as the server does, and returns the way to stop it. */
  start?(platform: Platform): Promise<() => Promise<void>>
}

/** A WebSocket that signs its callers in by itself. */
export interface SocketRoute {
  path: string
  /** For one that browsers call. It is given the secret in this cookie, or a bearer token, whether or not it is good. */
  deviceCookie?: DeviceCookie
  accept(
    socket: WebSocket,
    caller: { address: string; isSecure: boolean; deviceSecret?: string | undefined },
    platform: Platform,
  ): void
}
