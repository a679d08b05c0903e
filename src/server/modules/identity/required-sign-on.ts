import { eq, sql } from 'drizzle-orm'
import type { Db } from '#platform/database/work.ts'
import { forbidden } from '#platform/errors.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { signOnLink } from '#schema/sign-on.ts'
import { MEMBER } from './read-rights.ts'

/**
 * For a query on `user` and their own `client`. Those who can change the setting are exempt, and it lapses without the
 * domain that leads to the provider, so it cannot lock a client out.
 */
export const MUST_USE_SIGN_ON = sql<boolean>`(client.domain is not null
  and exists (select from identity_provider provider where provider.client_id = client.client_id and mode = 'required')
  and not (${MEMBER.isAdministrator} and ${MEMBER.siteIds} is null))`

function readRule(db: Db, userId: string) {
  return db
    .select({ applies: MUST_USE_SIGN_ON, domain: client.domain, linkedAt: signOnLink.createdAt })
    .from(user)
    .innerJoin(client, eq(client.clientId, user.clientId))
    .leftJoin(signOnLink, eq(signOnLink.userId, user.userId))
    .where(eq(user.userId, userId))
}

export async function mustUseSignOn(db: Db, userId: string): Promise<boolean> {
  const [rule] = await readRule(db, userId)
  return rule?.applies === true
}

/** Someone who has yet to link is let in, to do that and nothing else. */
export async function refuseOtherWaysIn(db: Db, userId: string): Promise<void> {
  const [rule] = await readRule(db, userId)
  if (rule?.applies && rule.linkedAt !== null) {
    throw forbidden(`Your organisation requires single sign-on. Choose it, and enter ${rule.domain}`)
  }
}
