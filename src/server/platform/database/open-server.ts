import pg from 'pg'
import { OperatorError } from '../errors.ts'
import type { Log } from '../log.ts'
import { CHANNEL, Database } from './database.ts'

const OLDEST_MAJOR_VERSION = 15
const RELISTEN_MS = 1000

export async function openServerDatabase(connectionString: string, log: Log): Promise<Database> {
  // Compiling a plan to machine code costs more than any query here takes to run.
  const settings = {
    connectionString,
    connectionTimeoutMillis: 30_000,
    options: '-c TimeZone=UTC -c jit=off',
  }
  const pool = new pg.Pool({ ...settings, max: 10 })
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'))
  // A connection that breaks while it is lent out fails its query; unheard, it would also end the process.
  pool.on('connect', (connection) => connection.on('error', () => {}))

  let listener: pg.Client | undefined
  let retry: NodeJS.Timeout | undefined
  let isClosed = false

  const database = new Database('server', pool, async () => {
    isClosed = true
    clearTimeout(retry)
    await listener?.end()
  })

  async function listen(): Promise<void> {
    listener = new pg.Client(settings)
    listener.on('error', (err) => log.warn({ err }, 'Lost the connection that listens for changes'))
    listener.on('notification', ({ payload }) => database.emit('notification', payload ?? ''))
    listener.once('end', () => {
      if (!isClosed) retry = setTimeout(() => void listenAgain(), RELISTEN_MS)
    })
    await listener.connect()
    await listener.query(`listen ${CHANNEL}`)
  }

  async function listenAgain(): Promise<void> {
    try {
      await listen()
      database.emit('resumed')
    } catch (err) {
      log.warn({ err }, 'Cannot listen for changes yet')
    }
  }

  try {
    await listen()
    await requireSupportedVersion(database)
  } catch (error) {
    await database.close()
    throw new OperatorError(
      `Cannot use the PostgreSQL server: ${error instanceof Error ? error.message : ''}`,
    )
  }
  return database
}

async function requireSupportedVersion(database: Database): Promise<void> {
  const { rows } = await database.query<{ major: number }>(
    `select current_setting('server_version_num')::int / 10000 as major`,
  )
  const major = rows[0]?.major ?? 0
  if (major < OLDEST_MAJOR_VERSION) {
    throw new Error(`it is version ${major}, and Lintel needs ${OLDEST_MAJOR_VERSION} or later`)
  }
}
