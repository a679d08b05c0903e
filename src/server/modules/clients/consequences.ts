import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { Consequences, clientApi } from '#contracts/clients.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Permission } from '#contracts/permissions.ts'
import { atHome, CLIENT_TERMS, permissionsOpenTo } from '#modules/identity/index.ts'
import { isAnyOf, textArray } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'
import { feature } from '#schema/features.ts'
import { user } from '#schema/identity.ts'
import { inAccount, isStaff, requireEditing, viewFor } from './account-rights.ts'

const countOf = (condition: SQL): SQL<number> => sql`(count(*) filter (where ${condition}))::int`

const inGroupThat = (condition: SQL): SQL =>
  sql`exists (select from user_role join role using (role_id) where user_role.user_id = "user".user_id and (${condition}))`

/** What the client may do now, and could not with only these features. */
async function permissionsLost({ db }: ClientWork, featureIds: readonly string[]): Promise<Permission[]> {
  const terms = only(await db.select(CLIENT_TERMS).from(client))
  const kept = await db.select().from(feature).where(isAnyOf(feature.featureId, featureIds))
  const after = new Set(permissionsOpenTo({ ...terms, allowed: kept.flatMap((it) => it.permissions) }))
  return permissionsOpenTo(terms).filter((permission) => !after.has(permission))
}

function givesAnyOf(permissions: Permission[]): SQL {
  if (permissions.length === 0) return sql`false`
  const list = sql`${textArray(permissions)}`
  return sql`is_administrator or role.permissions && ${list}
    or exists (select from feature where feature_id = any(role.feature_ids) and feature.permissions && ${list})`
}

export async function readConsequences(
  context: WaitingContext,
  { clientId, featureIds }: ParsedInputOf<typeof clientApi.consequences>,
): Promise<Consequences> {
  const lacksTwoFactor = eq(user.twoFactorType, 'none')
  const { isExempt, ...counts } = await inAccount(context, clientId, async (work) => {
    requireEditing(work.actor)
    if (viewFor(work.actor) !== 'full') throw forbidden("An installer cannot see a site owner's users")
    const lost = featureIds ? await permissionsLost(work, featureIds) : []
    const rows = await work.db
      .select({
        users: countOf(sql`true`),
        administrators: countOf(inGroupThat(sql`is_administrator`)),
        withoutTwoFactor: countOf(lacksTwoFactor),
        losingPermissions: countOf(inGroupThat(givesAnyOf(lost))),
      })
      .from(user)
      .where(eq(user.isDisabled, false))
    return { ...only(rows), isExempt: isStaff(work.actor) && work.actor.wayIn !== 'home' }
  })
  const isCaller = eq(user.userId, context.actor.userId)
  const lacking = await atHome(context, async ({ db }) => db.$count(user, and(isCaller, lacksTwoFactor)))
  return { ...counts, youLackTwoFactor: !isExempt && lacking > 0 }
}
