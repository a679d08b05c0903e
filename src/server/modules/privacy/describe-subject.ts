import { eq, isNotNull, sql } from 'drizzle-orm'
import type { DataSubject } from '#contracts/privacy.ts'
import { ofPersonsHome } from '#modules/people/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { notFound, only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import type { Platform } from '#platform/platform.ts'
import type { Subject } from '#platform/records/personal-part.ts'
import { user } from '#schema/identity.ts'
import { retention } from '#schema/retention.ts'
import { userLink } from '#schema/user-links.ts'
import { latestErasureOf } from './read-erasures.ts'
import { findSubject } from './subject.ts'
import { erasedIn, type Read, statedTables } from './tables.ts'
import { controllersToTell } from './tell-agents.ts'

/** Past policies, as the outbox and others are closed to every confined role. Each query must name the client. */
export function historyReader({ transactions }: Platform): Read {
  return async (run) => {
    await transactions.giveWay()
    return transactions.readAcrossClients('history', run)
  }
}

export async function readHoldReason({ db }: ClientWork): Promise<string | null> {
  const [held] = await db
    .select({ reason: retention.holdReason })
    .from(retention)
    .where(isNotNull(retention.heldAt))
  return held ? (held.reason ?? 'No reason was given') : null
}

type Particulars = Pick<DataSubject, 'email' | 'homeName'>

async function readParticulars({ db }: ClientWork, personId: string): Promise<Particulars> {
  const { rows } = await db.execute<Particulars>(
    sql`select email, ${ofPersonsHome('full_name')} as "homeName" from person where person_id = ${personId}`,
  )
  return rows[0] ?? { email: null, homeName: null }
}

async function countHoldings(platform: Platform, subject: Subject): Promise<DataSubject['holdings']> {
  const holdings: DataSubject['holdings'] = []
  for (const table of statedTables(platform)) {
    const { label, name, clears, isRedacted } = table
    const where = erasedIn(table, subject)
    if (!label || !where) continue
    const { rows } = await historyReader(platform)((db) =>
      db.execute<{ count: number }>(sql`select count(*)::int from ${sql.identifier(name)} where ${where}`),
    )
    const { count } = only(rows)
    if (count > 0) holdings.push({ label, count, fate: clears || isRedacted ? 'anonymised' : 'deleted' })
  }
  return holdings
}

async function wasTransferred(read: Read, { clientId, personId }: Subject): Promise<boolean> {
  const { rows } = await read((db) =>
    db.execute(sql`
    select from site_transfer where from_client_id = ${clientId} and new_ids ? ${personId}
    union all select from person where person_id = ${personId} and client_id <> ${clientId}`),
  )
  return rows.length > 0
}

export async function describeSubject(
  { platform, actor, transaction }: WaitingContext,
  { personId }: { personId: string },
): Promise<DataSubject> {
  const { erasure, ...around } = await transaction(async (work) => {
    const [linked] = await work.db
      .select({ name: user.displayName })
      .from(userLink)
      .innerJoin(user, eq(user.userId, userLink.userId))
      .where(eq(userLink.personId, personId))
    return {
      personId,
      ...(await readParticulars(work, personId)),
      erasure: await latestErasureOf(work, personId),
      holdReason: await readHoldReason(work),
      controllerCount: (await controllersToTell(work)).length,
      userName: linked?.name ?? null,
    }
  })
  const read = historyReader(platform)
  const isBeingErased = erasure && erasure.state !== 'done'
  const subject = isBeingErased ? undefined : await read((db) => findSubject(db, actor.clientId, personId))
  if (!subject) {
    if (!erasure) throw notFound('person')
    return {
      ...around,
      name: 'An erased person',
      isFormer: true,
      holdings: [],
      wasTransferred: false,
      erasure,
    }
  }
  const { name, isFormer } = subject
  return {
    ...around,
    name,
    isFormer,
    holdings: await countHoldings(platform, subject),
    wasTransferred: await wasTransferred(read, subject),
    erasure: null,
  }
}
