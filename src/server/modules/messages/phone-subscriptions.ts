import { and, eq, gt, isNotNull, not } from 'drizzle-orm'
import type { BrowserSubscription } from '#contracts/messages.ts'
import type { ClientWork, OpenWork } from '#platform/database/work.ts'
import { job } from '#platform/jobs/job.ts'
import { hashToken } from '#platform/secrets.ts'
import { fob } from '#schema/credentials.ts'
import { pushSubscription } from '#schema/messages.ts'
import { IS_STILL_BOUND, MAY_HEAR, sealSubscription } from './push.ts'

interface SubscribedPhone {
  pushSubscriptionId: string
  clientId: string
  personId: string | null
  label: string
}

/** A credential has one, which belongs to the device that made it. */
export async function subscribePhone(
  work: ClientWork,
  { fobId, deviceSecret }: { fobId: string; deviceSecret: string },
  subscription: BrowserSubscription,
): Promise<void> {
  const values = {
    ...sealSubscription(work, subscription),
    deviceHash: hashToken(deviceSecret),
    createdAt: work.now,
  }
  await work.db
    .insert(pushSubscription)
    .values({ ...values, clientId: work.clientId, fobId, label: 'A holder’s phone' })
    .onConflictDoUpdate({ target: pushSubscription.fobId, set: values })
}

export async function unsubscribePhone({ db }: ClientWork, fobId: string): Promise<void> {
  await db.delete(pushSubscription).where(eq(pushSubscription.fobId, fobId))
}

export async function isPhoneSubscribed({ db }: ClientWork, fobId: string): Promise<boolean> {
  return (await db.$count(pushSubscription, and(eq(pushSubscription.fobId, fobId), IS_STILL_BOUND))) > 0
}

/** Those that come after a subscription's id: of one client, or of them all. */
export function subscribedPhones(
  { db }: OpenWork,
  { clientId, after, limit }: { clientId: string | null; after: string | null; limit: number },
): Promise<SubscribedPhone[]> {
  const { pushSubscriptionId, label } = pushSubscription
  return db
    .select({ pushSubscriptionId, label, clientId: pushSubscription.clientId, personId: fob.personId })
    .from(pushSubscription)
    .innerJoin(fob, eq(fob.fobId, pushSubscription.fobId))
    .where(
      and(
        MAY_HEAR,
        clientId ? eq(pushSubscription.clientId, clientId) : undefined,
        after ? gt(pushSubscriptionId, after) : undefined,
      ),
    )
    .orderBy(pushSubscriptionId)
    .limit(limit)
}

/** Those of phones that have lost their credential. They hear nothing meanwhile. */
export const purgePhoneSubscriptions = job({
  name: 'purge-phone-subscriptions',
  cron: '23 3 * * *',
  run: ({ transactions }) =>
    transactions.acrossClients('scheduled-job', async ({ db }) => {
      await db.delete(pushSubscription).where(and(isNotNull(pushSubscription.fobId), not(IS_STILL_BOUND)))
    }),
})
