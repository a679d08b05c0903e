import { and, desc, eq, isNull, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { dataSubjectApi, Erasure } from '#contracts/privacy.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, notFound, only } from '#platform/errors.ts'
import { removeFileBytes } from '#platform/files/files.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { job } from '#platform/jobs/job.ts'
import type { Platform } from '#platform/platform.ts'
import { ERASED, type Subject, strikeOut } from '#platform/records/personal-part.ts'
import { erasure } from '#schema/privacy.ts'
import { readHoldReason } from './describe-subject.ts'
import { eraseHistory, eraseRecords } from './erase-rows.ts'
import { type ErasureRow, latestErasureOf, presentErasure, stillAwaited } from './read-erasures.ts'
import { findSubject } from './subject.ts'
import { controllersToTell, tellAgents } from './tell-agents.ts'

/** Takes their records, and so their access, and leaves their history to `advanceErasures`. */
export async function beginErasure(
  { platform, actor }: Pick<WaitingContext, 'platform' | 'actor'>,
  { personId, reference }: ParsedInputOf<typeof dataSubjectApi.erase>,
): Promise<Erasure> {
  const { clientId } = actor
  const { begun, fileIds } = await platform.transactions.acrossClients('history', async (work) => {
    const earlier = await work.withinClient(clientId, actor, async (inside) => {
      await takeTurn(inside, 'erasure')
      const holdReason = await readHoldReason(inside)
      if (holdReason) throw conflict(`Nobody can be erased while history is on hold: ${holdReason}`)
      // Nobody can give them a fob between finding theirs and deleting them.
      await inside.db.execute(sql`select from person where person_id = ${personId} for update`)
      return latestErasureOf(inside, personId)
    })
    const subject =
      earlier && earlier.state !== 'done' ? undefined : await findSubject(work.db, clientId, personId)
    if (!subject) {
      if (earlier) return { begun: earlier, fileIds: [] }
      throw notFound('person')
    }
    const fileIds = await eraseRecords(work, platform, subject)
    work.enqueue(advanceErasures, {})
    return work.withinClient(clientId, actor, async (inside) => {
      inside.audit({ entity: 'person', action: 'erase', recordId: personId, personId, label: ERASED })
      const rows = await inside.db
        .insert(erasure)
        .values({
          clientId,
          personId,
          reference: reference ? strikeOut(reference, subject.words) : null,
          requestedBy: actor.displayName,
          requestedAt: work.now,
          subjectSealed: work.secrets.seal(JSON.stringify(subject)),
          waitingFor: await controllersToTell(inside),
        })
        .returning()
      return { begun: await presentErasure(inside, only(rows)), fileIds }
    })
  })
  // The queue has them too, so a store that is down need not fail the request.
  await Promise.allSettled(fileIds.map((fileId) => removeFileBytes.run(platform, { fileId })))
  return begun
}

/** An agent confirms only once it has sent every event of theirs, so the sweep that follows the last is complete. */
async function advance(platform: Platform, row: ErasureRow): Promise<void> {
  if (!row.subjectSealed) return
  const subject = JSON.parse(platform.secrets.open(row.subjectSealed)) as Subject
  const transaction = <T>(run: (work: ClientWork) => Promise<T>): Promise<T> =>
    platform.transactions.asSystem(row.clientId, run)
  const save = (changes: (now: string) => Partial<ErasureRow>): Promise<unknown> =>
    transaction(({ db, now }) =>
      db
        .update(erasure)
        .set(changes(now))
        .where(and(eq(erasure.erasureId, row.erasureId), isNull(erasure.finishedAt))),
    )
  async function sweep(awaited: readonly string[]): Promise<void> {
    await eraseHistory(platform, subject)
    await save((now) => ({
      sweptAt: now,
      ...(awaited.length === 0 && { finishedAt: now, subjectSealed: null, waitingFor: [] }),
    }))
  }

  const awaited = (await transaction((work) => stillAwaited(work, row))).map((it) => it.controllerId)
  if (!row.sweptAt || awaited.length === 0) await sweep(awaited)
  const confirmed = new Set(awaited.length > 0 ? await tellAgents(platform, subject, awaited) : [])
  if (confirmed.size === 0) return
  const waitingFor = awaited.filter((controllerId) => !confirmed.has(controllerId))
  await save(() => ({ waitingFor, sweptAt: null }))
  await sweep(waitingFor)
}

/** Each minute too, for an agent that has come back and for work that a crash cut short. */
export const advanceErasures = job({
  name: 'advance-erasures',
  cron: '* * * * *',
  async run(platform) {
    const unfinished = await platform.transactions.readAcrossClients('scheduled-job', (db) =>
      db.select().from(erasure).where(isNull(erasure.finishedAt)).orderBy(desc(erasure.requestedAt)),
    )
    for (const row of unfinished) {
      await advance(platform, row).catch((err: unknown) =>
        platform.log.error({ err, erasureId: row.erasureId }, 'An erasure failed, and will be tried again'),
      )
    }
  },
})
