import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import pg from 'pg'
import { OperatorError } from '#platform/errors.ts'
import { buildFolder } from '#platform/paths.ts'
import { lockFolder } from '#system/folder-lock.ts'
import { CHANNEL, Database } from '../database.ts'
import { refuseIfMoved, refuseOtherEngines, UPGRADE_ADVICE } from './check-folder.ts'
import { RELEASE_LOG } from './copy-while-running.ts'
import type { FromWorker, ToWorker, WorkerSettings } from './protocol.ts'
import { WorkerSocket } from './worker-socket.ts'

interface EmbeddedOptions {
  dataFolder: string
  /** Called if the engine stops by itself. Nothing can be served after that. */
  onFatal(error: OperatorError): void
  /** Receives the number of syncs to disk. It must be backed by a SharedArrayBuffer. */
  syncCount?: Int32Array
}

/** Runs PGlite in a thread of its own, behind an ordinary pool of one connection. */
export async function openEmbeddedDatabase(options: EmbeddedOptions): Promise<Database> {
  const folder = join(options.dataFolder, 'database')
  refuseIfMoved(options.dataFolder)
  refuseOtherEngines(folder)
  // PGlite takes no lock, and two processes in one folder destroy each other's commits.
  const unlock = lockFolder(options.dataFolder)
  if (!unlock)
    throw new OperatorError(`Another Lintel is using ${options.dataFolder}. Stop it, or use --data.`)

  const workerData: WorkerSettings = {
    folder,
    syncCount: options.syncCount ?? new Int32Array(new SharedArrayBuffer(4)),
  }
  const worker = new Worker(join(buildFolder, 'database-worker.js'), { workerData, execArgv: [] })
  const stopped = whenStopped(worker).finally(unlock)
  const failure = await Promise.race([whenReady(worker), stopped])
  if (failure !== undefined) {
    throw new OperatorError(
      `The embedded database cannot open ${folder}: ${failure}. See that its disk has room, and that it is ` +
        `this user's. If it is damaged, restore a backup. If another engine wrote it: ${UPGRADE_ADVICE}`,
    )
  }

  let isClosing = false
  void stopped.then((cause) => {
    if (!isClosing) options.onFatal(new OperatorError(`The embedded database has stopped: ${cause}.`))
  })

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
    // A crash during a backup would otherwise leave the log growing for ever.
    await connection.query(RELEASE_LOG)
  })
  return database
}

/** Lends a folder's database to some work, which fails if the engine stops. The process goes on. */
export async function withEmbeddedDatabase<T>(
  dataFolder: string,
  use: (database: Database) => Promise<T>,
): Promise<T> {
  let onFatal: EmbeddedOptions['onFatal'] = () => {}
  const stopped = new Promise<never>((_resolve, reject) => {
    onFatal = reject
  })
  // A stopped engine answers nothing, so neither the work nor the closing would ever end.
  const used = openEmbeddedDatabase({ dataFolder, onFatal }).then((database) =>
    use(database).finally(() => database.close()),
  )
  return Promise.race([used, stopped])
}

function whenReady(worker: Worker): Promise<undefined> {
  return new Promise((resolve) => {
    worker.once('message', (message: FromWorker) => message === 'ready' && resolve(undefined))
  })
}

/** Gives the cause. */
function whenStopped(worker: Worker): Promise<string> {
  let cause = 'it exited'
  worker.on('error', (error) => {
    cause = error.message
  })
  worker.on('message', (message: FromWorker) => {
    if (typeof message === 'object' && 'fatal' in message) cause = message.fatal
  })
  return new Promise((resolve) => {
    worker.once('exit', () => resolve(cause))
  })
}
