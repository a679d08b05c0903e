import { eq, ne, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { inOrder } from '#contracts/permission-labels.ts'
import type { User, UserState, userApi } from '#contracts/users.ts'
import { isOutsideDomain } from '#domain/accounts/email-domain.ts'
import { covers, OWN_ROLES, permissionsOf } from '#modules/identity/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { rightsOver } from '#platform/http/actor.ts'
import { listPage, mapPage, searchIn, whether } from '#platform/records/list.ts'
import { user } from '#schema/identity.ts'
import { userInvitation } from '#schema/user-invitations.ts'
import { clientOf, noSuchUser, termsOf } from './find-user.ts'
import { type Granting, USER_CLAIM } from './granting.ts'
import { findAdministrators } from './last-administrator.ts'

const STATE = sql<UserState>`case when ${user.isDisabled} then 'disabled'
  when ${user.passwordHash} is null then 'invited' else 'active' end`
const USERNAME = sql<string | null>`case when ${user.passwordHash} is not null then ${user.username} end`

const OWN_SITES = sql`user_site_limit limits join area on area.area_id = limits.site_id
  where limits.user_id = "user".user_id`

const listOf = <Row>(idKey: string, id: string, from: SQL): SQL<Row[]> => sql`(
  select coalesce(json_agg(json_build_object(${idKey}::text, ${sql.identifier(id)}, 'name', name)
    order by natural_key(name)), '[]') from ${from})`

function selectUsers({ db }: Granting) {
  return db
    .select({
      userId: user.userId,
      username: USERNAME,
      displayName: user.displayName,
      firstName: user.firstName,
      surname: user.surname,
      email: user.email,
      smsNumber: user.smsNumber,
      twoFactorType: user.twoFactorType,
      forceChangePassword: user.forceChangePassword,
      allowInstallerApp: user.allowInstallerApp,
      isDisabled: user.isDisabled,
      state: STATE,
      invitedBy: userInvitation.invitedBy,
      sentAt: userInvitation.sentAt,
      expiresAt: userInvitation.expiresAt,
      roles: listOf<User['roles'][number]>('roleId', 'role_id', OWN_ROLES),
      sites: listOf<User['sites'][number]>('siteId', 'area_id', OWN_SITES),
      ...USER_CLAIM,
      lastSignInAt: user.lastSignInAt,
      version: user.version,
      createdAt: user.createdAt,
    })
    .from(user)
    .leftJoin(userInvitation, eq(userInvitation.userId, user.userId))
    .$dynamic()
}

type Selected = Awaited<ReturnType<typeof selectUsers>>[number]

/** Reads what is the same for every user of the client, and returns how to present each. */
async function presenter(context: Granting): Promise<(row: Selected) => User> {
  const { actor, grantor, now } = context
  const { domain } = await clientOf(context)
  const home = await termsOf(context)
  const administrators = await findAdministrators(context)
  const may = rightsOver(actor, 'USER', null)

  return ({ invitedBy, sentAt, expiresAt, named, ...row }) => {
    const isCovered = covers(grantor, { ...row, named })
    const siteIds = row.sites.map(({ siteId }) => siteId)
    const isInvited = invitedBy !== null && sentAt !== null && expiresAt !== null
    return {
      ...row,
      isOutsideDomain: isOutsideDomain(row.email, domain),
      invitation: isInvited ? { invitedBy, sentAt, expiresAt, hasExpired: expiresAt <= now } : null,
      roleIds: row.roles.map(({ roleId }) => roleId),
      siteIds,
      isLastAdministrator: administrators.length === 1 && administrators[0] === row.userId,
      permissions: inOrder(
        permissionsOf({ ...row, named, home, siteIds: siteIds.length > 0 ? siteIds : null }),
      ),
      outranksCaller: !isCovered,
      can: {
        edit: isCovered && may.edit,
        delete: isCovered && may.delete,
        secure: isCovered && may.edit && row.userId !== actor.userId,
        invite: isCovered && isInvited && actor.permissions.has('USER_ADD'),
      },
    }
  }
}

function canWorkAt(siteId: string): SQL {
  return sql`exists (select from area where area_id = ${siteId})
    and (select coalesce(bool_or(limits.site_id = ${siteId}), true) from ${OWN_SITES})`
}

export async function listUsers(
  context: Granting,
  query: ParsedInputOf<typeof userApi.list>,
): Promise<Page<User>> {
  const page = await listPage(context.db, query, {
    select: selectUsers(context),
    table: user,
    filters: [
      searchIn(query.query, user.displayName, user.firstName, user.surname, user.email, USERNAME),
      query.roleId && sql`exists (select from ${OWN_ROLES} and role_id = ${query.roleId})`,
      query.siteId && canWorkAt(query.siteId),
      query.state && eq(STATE, query.state),
      whether(query.hasTwoFactor, ne(user.twoFactorType, 'none')),
    ],
    sorts: {
      name: naturalOrder(user.displayName),
      email: user.email,
      lastSignInAt: sql`coalesce(${user.lastSignInAt}, '-infinity')`,
      createdAt: user.createdAt,
    },
    id: user.userId,
  })
  return mapPage(page, await presenter(context))
}

export async function readUser(context: Granting, { userId }: { userId: string }): Promise<User> {
  const [row] = await selectUsers(context).where(eq(user.userId, userId))
  if (!row) throw noSuchUser()
  return (await presenter(context))(row)
}
