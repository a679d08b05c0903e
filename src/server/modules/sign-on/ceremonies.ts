import { and, eq, gt, lte } from 'drizzle-orm'
import { addMs, MINUTE_MS } from '#platform/clock.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { job } from '#platform/jobs/job.ts'
import { hashToken } from '#platform/secrets.ts'
import { ceremony } from '#schema/sign-on.ts'

export const CEREMONY_MS = 10 * MINUTE_MS

/** What is remembered between two steps of one kind. It is in the database, so any instance can take the second. */
export class Ceremonies<Memory> {
  readonly #kind: string

  constructor(kind: string) {
    this.#kind = kind
  }

  /** Only someone who has every one of `secrets` can take the next step. */
  async begin(work: OpenWork, secrets: readonly string[], memory: Memory): Promise<void> {
    await work.db.insert(ceremony).values({
      keyHash: this.#hashOf(secrets),
      sealed: work.secrets.seal(JSON.stringify(memory)),
      expiresAt: addMs(work.now, CEREMONY_MS),
    })
  }

  async find(work: OpenWork, secrets: readonly string[]): Promise<Memory | undefined> {
    const [row] = await work.db.select().from(ceremony).where(this.#isLive(work, secrets))
    return row && (JSON.parse(work.secrets.open(row.sealed)) as Memory)
  }

  /** Of two callers, only one gets it. */
  async spend(work: OpenWork, secrets: readonly string[]): Promise<Memory | undefined> {
    const [row] = await work.db.delete(ceremony).where(this.#isLive(work, secrets)).returning()
    return row && (JSON.parse(work.secrets.open(row.sealed)) as Memory)
  }

  #hashOf(secrets: readonly string[]): string {
    return hashToken(JSON.stringify([this.#kind, ...secrets]))
  }

  #isLive({ now }: OpenWork, secrets: readonly string[]) {
    return and(eq(ceremony.keyHash, this.#hashOf(secrets)), gt(ceremony.expiresAt, now))
  }
}

export const purgeCeremonies = job({
  name: 'purge-ceremonies',
  cron: '13 * * * *',
  run: ({ transactions }) =>
    transactions.acrossClients('scheduled-job', async ({ db, now }) => {
      await db.delete(ceremony).where(lte(ceremony.expiresAt, now))
    }),
})

/** Any of them may have been finished since the backup. */
export async function endCeremonies({ db }: OpenWork): Promise<void> {
  await db.delete(ceremony)
}
