import { eq, type SQL } from 'drizzle-orm'
import { isRightPassword, type UserRow, users } from '#modules/identity/index.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import type { ClientWork, Db, OpenWork } from '#platform/database/work.ts'
import { invalid, unauthenticated } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { countAttempt, refundAttempt } from '#platform/throttle.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { tryLater } from './allowances.ts'

/** A user, with the rules of their own client. */
export interface Holder {
  user: UserRow
  client: typeof client.$inferSelect
}

export async function findHolder(db: Db, condition: SQL | undefined): Promise<Holder | undefined> {
  const [holder] = await db
    .select()
    .from(user)
    .innerJoin(client, eq(client.clientId, user.clientId))
    .where(condition)
  return holder
}

export async function readOwn({ platform, actor }: WaitingContext): Promise<Holder> {
  const holder = await platform.transactions.readAcrossClients('session', (db) =>
    findHolder(db, eq(user.userId, actor.userId)),
  )
  if (!holder) throw unauthenticated()
  return holder
}

/** The same, for someone who has just given their password. It is throttled, as a desk may be left signed in. */
export async function readOwnWithPassword(context: WaitingContext, currentPassword: string): Promise<Holder> {
  const { transactions } = context.platform
  const allowance = { key: `password of ${context.actor.userId}`, attempts: 10, windowMs: 15 * MINUTE_MS }
  const waitMs = await transactions.acrossClients('session', (work) => countAttempt(work, allowance))
  if (waitMs > 0) throw tryLater('wrong passwords', waitMs)

  const holder = await readOwn(context)
  if (!(await isRightPassword(holder.user.passwordHash, currentPassword))) {
    throw invalid('currentPassword', 'Current password is not right')
  }
  await transactions.acrossClients('session', (work) => refundAttempt(work, allowance))
  return holder
}

/** Works on a user's row in their own client and name. If it has changed since it was checked, that is a 409. */
export function asHolder<T>(
  work: OpenWork,
  checked: UserRow,
  run: (home: ClientWork, row: UserRow) => Promise<T>,
): Promise<T> {
  const { clientId, userId, displayName, version } = checked
  return work.withinClient(clientId, { userId, displayName }, async (home) =>
    run(home, await users.lock(home, userId, version)),
  )
}
