import { and, isNotNull, type SQL, sql } from 'drizzle-orm'
import type { PhoneFacts } from '#contracts/phones.ts'
import { asInstant, isAnyOf } from '#platform/database/columns.ts'
import type { Now } from '#platform/database/prewritten.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { fob } from '#schema/credentials.ts'
import { phoneCredential as phone } from '#schema/phones.ts'

export const REVOKED_FOR_GOOD = 'It has been revoked, which is for good. Issue a new phone credential'

/** For a query of fobs that has a join. */
export function phoneFactsAt(now: Now): SQL<PhoneFacts | null> {
  const state = sql`case
    when ${phone.revokedAt} is not null then 'revoked'
    when ${phone.deviceHash} is not null then 'on-phone'
    when ${phone.linkHash} is null then 'removed'
    when ${phone.linkExpiresAt} > ${now} then 'sent' else 'link-expired' end`
  return sql`case when ${fob.kind} = 'phone' then (
    select json_build_object(
      'state', ${state}, 'sentAt', ${asInstant(phone.sentAt)}, 'sentBy', ${phone.sentBy},
      'linkExpiresAt', ${asInstant(phone.linkExpiresAt)}, 'deviceName', ${phone.deviceName},
      'acceptedAt', ${asInstant(phone.acceptedAt)}, 'wasAccepted', ${phone.wasAccepted},
      'revokedAt', ${asInstant(phone.revokedAt)})
    from ${phone} where ${phone.fobId} = ${fob.fobId}) end`
}

/** Ask once the fobs are locked. */
export async function findRevoked({ db }: ClientWork, fobIds: readonly string[]): Promise<Set<string>> {
  const isRevoked = and(isAnyOf(phone.fobId, fobIds), isNotNull(phone.revokedAt))
  return new Set((await db.select({ id: phone.fobId }).from(phone).where(isRevoked)).map(({ id }) => id))
}
