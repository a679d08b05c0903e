import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pg from 'pg'
import { OperatorError } from '#platform/errors.ts'
import { buildFolder } from '#platform/paths.ts'
import { lockFolder } from '#system/folder-lock.ts'
import { CHANNEL, Database } from '../database.ts'
import type { FromWorker, ToWorker, WorkerSettings } from './protocol.ts'
import { WorkerSocket } from './worker-socket.ts'

export interface EmbeddedOptions {
  dataFolder: string
  /** Called if the engine stops by itself. Nothing can be served after that. */
  onFatal(error: OperatorError): void
  /** Receives the number of syncs to disk. It must be backed by a SharedArrayBuffer. */
  syncCount?: Int32Array
}

/** Runs PGlite in a thread of its own, behind an ordinary pool of one connection. */
export async function openEmbeddedDatabase(options: EmbeddedOptions): Promise<Database> {
  // PGlite takes no lock, and two processes in one folder destroy each other's commits.
  const unlock = lockFolder(options.dataFolder)
  if (!unlock)
    throw new OperatorError(`Another Lintel is using ${options.dataFolder}. Stop it, or use --data.`)

  const workerData: WorkerSettings = {
    folder: join(options.dataFolder, 'database'),
    syncCount: options.syncCount ?? new Int32Array(new SharedArrayBuffer(4)),
  }
  const worker = new Worker(join(buildFolder, 'database-worker.js'), { workerData, execArgv: [] })
  const stopped = whenStopped(worker).finally(unlock)
  const failure = await Promise.race([whenReady(worker), stopped])
  if (failure) throw failure

  let isClosing = false
  void stopped.then((error) => isClosing || options.onFatal(error))

  const pool = new pg.Pool({
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    stream: () => new WorkerSocket(worker),
  })
  const database = new Database('embedded', pool, async () => {
    isClosing = true
    worker.postMessage('close' satisfies ToWorker)
    await stopped
  })
  await database.withConnection(async (connection) => {
    connection.on('notification', ({ payload }) => database.emit('notification', payload ?? ''))
    await connection.query(`set search_path = public; listen ${CHANNEL}`)
  })
  return database
}

function whenReady(worker: Worker): Promise<undefined> {
  return new Promise((resolve) => {
    worker.once('message', (message: FromWorker) => message === 'ready' && resolve(undefined))
  })
}

function whenStopped(worker: Worker): Promise<OperatorError> {
  let cause = 'it exited'
  worker.on('error', (error) => {
    cause = error.message
  })
  worker.on('message', (message: FromWorker) => {
    if (typeof message === 'object' && 'fatal' in message) cause = message.fatal
  })
  return new Promise((resolve) => {
    worker.once('exit', () => resolve(new OperatorError(`The embedded database has stopped: ${cause}.`)))
  })
}
