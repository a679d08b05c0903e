import { drizzle } from 'drizzle-orm/node-postgres'
import pg from 'pg'
import type { Clock } from '../clock.ts'
import type { Jobs } from '../jobs/jobs.ts'
import { encodeSignal, published } from '../live/signals.ts'
import type { Log } from '../log.ts'
import type { Secrets } from '../secrets.ts'
import type { Connection, Database } from './database.ts'
import { Effects } from './effects.ts'
import { CLIENT_ROLE, CONTRACTOR_ROLE, SITE_ROLE } from './policies.ts'
import { signature } from './signature.ts'
import { shareClient } from './take-turn.ts'
import {
  type Author,
  type ClientWork,
  type Crossing,
  type Db,
  isLimited,
  type OpenWork,
  type Scope,
  SYSTEM,
  type Work,
} from './work.ts'

interface Services {
  database: Database
  clock: Clock
  secrets: Secrets
  jobs: Jobs
  log: Log
  rider?: Rider
}

/** Work that commits with somebody else's transaction, or stops it by throwing. It runs last, and is not confined. */
interface Rider {
  wants(isAudited: boolean): boolean
  run(work: Work, result: unknown): Promise<void>
  committed(): void
}

interface Open {
  connection: Connection
  effects: Effects
  work: Work
}

const builders = new WeakMap<Connection, Db>()

function dbFor(connection: Connection): Db {
  const db = builders.get(connection) ?? drizzle({ client: connection, casing: 'snake_case' })
  builders.set(connection, db)
  return db
}

/** Written out, not bound, so that it can share one round trip with BEGIN. */
function confineTo({ clientId, siteIds, guest }: Scope): string {
  const role = siteIds ? SITE_ROLE : CLIENT_ROLE
  return [
    `set local role ${guest?.kind === 'contractor' ? CONTRACTOR_ROLE : role}`,
    `set local lintel.client_id = ${pg.escapeLiteral(clientId)}`,
    `set local lintel.site_ids = ${pg.escapeLiteral(`{${siteIds?.join(',') ?? ''}}`)}`,
    `set local lintel.guest = ${pg.escapeLiteral(guest ? `${guest.relationshipId} ${guest.residents}` : '')}`,
  ].join('; ')
}

/** The only ways in which modules reach the database. */
export class Transactions {
  readonly #services: Services

  constructor(services: Services) {
    this.#services = services
  }

  /** The same ways in, with each transaction offered to the rider. */
  withRider(rider: Rider): Transactions {
    return new Transactions({ ...this.#services, rider })
  }

  /** Runs in a transaction that can reach nothing outside the scope. */
  confined<T>(scope: Scope, author: Author, run: (work: ClientWork) => Promise<T>): Promise<T> {
    return this.#transact(`begin; ${this.#enter(scope)}`, author, (open) =>
      run(clientWork(open, scope, author)),
    )
  }

  /** The same over the whole of one client, on nobody's behalf. */
  asSystem<T>(clientId: string, run: (work: ClientWork) => Promise<T>): Promise<T> {
    return this.confined({ clientId, siteIds: null }, SYSTEM, run)
  }

  /** The one entry point for work that crosses clients. It is logged with its reason. */
  acrossClients<T>(reason: Crossing, run: (work: OpenWork) => Promise<T>): Promise<T> {
    this.#services.log.debug({ reason }, 'Working across clients')
    return this.#transact('begin', SYSTEM, (open) => run(openWork(open, (scope) => this.#enter(scope))))
  }

  /** The same for a single read, which needs no transaction around it. */
  readAcrossClients<T>(reason: Crossing, read: (db: Db) => Promise<T>): Promise<T> {
    this.#services.log.debug({ reason }, 'Reading across clients')
    return this.#services.database.withConnection((connection) => read(dbFor(connection)))
  }

  /**
   * Call before each chunk of long work. A revocation is a chain of transactions, and taking strict turns it would
   * wait out a chunk before every one.
   */
  giveWay(): Promise<void> {
    return this.#services.database.giveWay()
  }

  /** The embedded database runs one transaction at a time, and so needs no lock to hold a client still. */
  #enter(scope: Scope): string {
    const isAlone = this.#services.database.kind === 'embedded'
    return isAlone ? confineTo(scope) : `${shareClient(scope.clientId)}; ${confineTo(scope)}`
  }

  #transact<T>(begin: string, author: Author, run: (open: Open) => Promise<T>): Promise<T> {
    const { database, clock, secrets, jobs } = this.#services
    return database.withConnection(async (connection) => {
      const effects = new Effects()
      const work: Work = {
        db: dbFor(connection),
        now: clock.now().toISOString(),
        secrets,
        enqueue: (job, payload, options) => effects.jobs.push({ name: job.name, data: payload, ...options }),
        signal: (signal, payload) => effects.notifications.add(encodeSignal(signal, payload)),
      }
      try {
        await connection.query(`${begin}; ${signature(work.now, author)}`)
        const result = await run({ connection, effects, work })
        await effects.write(connection, work.db, jobs)
        const rider = this.#services.rider?.wants(effects.isAudited) ? this.#services.rider : undefined
        if (rider) {
          await connection.query('set local role none')
          await rider.run(work, result)
        }
        await effects.commit(connection)
        rider?.committed()
        jobs.wake(effects.jobs)
        return result
      } catch (error) {
        // If even this fails the connection is gone, and the first error is the one that matters.
        await connection.query('rollback').catch(() => {})
        throw error
      }
    })
  }
}

function openWork(open: Open, entering: (scope: Scope) => string): OpenWork {
  const { now } = open.work
  return {
    ...open.work,
    withinClient(clientId, author, run) {
      const scope = { clientId, siteIds: null }
      const enter = `${entering(scope)}; ${signature(now, author)}`
      const leave = `set local role none; ${signature(now, SYSTEM)}`
      return between(open, enter, leave, () => run(clientWork(open, scope, author)))
    },
  }
}

function clientWork(open: Open, scope: Scope, author: Author): ClientWork {
  const { clientId, siteIds, guest } = scope
  const work: ClientWork = {
    ...open.work,
    clientId,
    siteIds,
    guest,
    audit({ label, before, after, ...note }) {
      const signature = { at: work.now, userId: author.userId, actorName: author.displayName }
      open.effects.auditEntries.push({ ...note, ...signature, clientId, details: { label, before, after } })
    },
    flushAudit: () => open.effects.writeAudit(work.db),
    publish({ topic, event }, payload, audience) {
      work.signal(published, { clientId, ...audience, topic, event, payload })
    },
    wholeClient(run) {
      if (!isLimited(scope)) return run(work)
      const whole = { clientId, siteIds: null }
      return between(open, confineTo(whole), confineTo(scope), () => run(clientWork(open, whole, author)))
    },
  }
  return work
}

async function between<T>(open: Open, enter: string, leave: string, run: () => Promise<T>): Promise<T> {
  await open.connection.query(enter)
  try {
    const result = await run()
    await open.connection.query(leave)
    return result
  } catch (error) {
    // The caller may catch this and go on, and must not do so in the wrong scope. If the error came
    // from the database the transaction is dead, and this fails harmlessly.
    await open.connection.query(leave).catch(() => {})
    throw error
  }
}
