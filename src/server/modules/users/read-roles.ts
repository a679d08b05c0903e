import { eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { FeatureSummary } from '#contracts/features.ts'
import { inOrder } from '#contracts/permission-labels.ts'
import type { Role, RoleLimits, roleApi } from '#contracts/roles.ts'
import { listAvailableFeatures } from '#modules/features/index.ts'
import { covers, permissionsOpenTo } from '#modules/identity/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { rightsOver } from '#platform/http/actor.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { role } from '#schema/identity.ts'
import { termsOf } from './find-user.ts'
import type { Granting } from './granting.ts'
import { noSuchRole } from './role-claims.ts'

const MEMBER_COUNT = sql<number>`(select count(*)::int from user_role where user_role.role_id = role.role_id)`
const FEATURES = sql<FeatureSummary[]>`(
  select coalesce(json_agg(json_build_object('featureId', feature_id, 'name', feature.name,
    'description', description, 'permissions', feature.permissions) order by natural_key(feature.name)), '[]')
  from feature where feature_id = any(role.feature_ids))`

function selectRoles({ db }: Granting) {
  return db
    .select({
      roleId: role.roleId,
      name: role.name,
      isAdministrator: role.isAdministrator,
      staysSignedIn: role.staysSignedIn,
      features: FEATURES,
      permissions: role.permissions,
      memberCount: MEMBER_COUNT,
      version: role.version,
      createdAt: role.createdAt,
    })
    .from(role)
    .$dynamic()
}

type Selected = Awaited<ReturnType<typeof selectRoles>>[number]

async function presenter(context: Granting): Promise<(row: Selected) => Role> {
  const open = inOrder(permissionsOpenTo(await termsOf(context)))
  const available = new Set((await listAvailableFeatures(context)).map(({ featureId }) => featureId))
  const may = rightsOver(context.actor, 'ROLE', null)

  return ({ features, ...row }) => {
    const named = inOrder([...row.permissions, ...features.flatMap(({ permissions }) => permissions)])
    const isCovered = covers(context.grantor, { ...row, named })
    return {
      ...row,
      featureIds: features.map(({ featureId }) => featureId),
      features: features.map((it) => ({ ...it, isAvailable: available.has(it.featureId) })),
      effectivePermissions: row.isAdministrator ? open : named.filter((it) => open.includes(it)),
      dormantPermissions: row.isAdministrator ? [] : named.filter((it) => !open.includes(it)),
      can: { edit: isCovered && may.edit, delete: isCovered && may.delete, give: isCovered },
    }
  }
}

export async function listRoles(
  context: Granting,
  query: ParsedInputOf<typeof roleApi.list>,
): Promise<Page<Role>> {
  const page = await listPage(context.db, query, {
    select: selectRoles(context),
    table: role,
    filters: [searchIn(query.query, role.name)],
    sorts: { name: naturalOrder(role.name), memberCount: MEMBER_COUNT, createdAt: role.createdAt },
    id: role.roleId,
  })
  return mapPage(page, await presenter(context))
}

export async function readRole(context: Granting, { roleId }: { roleId: string }): Promise<Role> {
  const [row] = await selectRoles(context).where(eq(role.roleId, roleId))
  if (!row) throw noSuchRole()
  return (await presenter(context))(row)
}

export async function readRoleLimits(context: Granting): Promise<RoleLimits> {
  const terms = await termsOf(context)
  const { isAdministrator, lacking } = context.grantor
  return {
    open: inOrder(permissionsOpenTo(terms)),
    lacking: [...lacking],
    isAdministrator,
    isProvider: terms.isProvider,
  }
}
