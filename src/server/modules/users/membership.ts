import { eq } from 'drizzle-orm'
import { type UserRow, users } from '#modules/identity/index.ts'
import { isAnyOf, naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRows } from '#platform/records/references.ts'
import { role, userRole, userSiteLimit } from '#schema/identity.ts'
import { area } from '#schema/sites.ts'

// A user's groups and site limits.

export type RoleRow = typeof role.$inferSelect

interface Membership {
  roleIds?: readonly string[] | undefined
  /** Empty for every site. */
  siteIds?: readonly string[] | undefined
}

export async function referencedRoles({ db }: ClientWork, roleIds: readonly string[]): Promise<RoleRow[]> {
  const rows = await db.select().from(role).where(isAnyOf(role.roleId, roleIds))
  if (rows.length < new Set(roleIds).size) throw invalid('roleIds', 'User group not found')
  return rows
}

export function rolesOf({ db }: ClientWork, userId: string): Promise<{ roleId: string; name: string }[]> {
  return db
    .select({ roleId: role.roleId, name: role.name })
    .from(userRole)
    .innerJoin(role, eq(role.roleId, userRole.roleId))
    .where(eq(userRole.userId, userId))
    .orderBy(naturalOrder(role.name))
}

export function sitesOf({ db }: ClientWork, userId: string): Promise<{ siteId: string; name: string }[]> {
  return db
    .select({ siteId: area.areaId, name: area.name })
    .from(userSiteLimit)
    .innerJoin(area, eq(area.areaId, userSiteLimit.siteId))
    .where(eq(userSiteLimit.userId, userId))
    .orderBy(naturalOrder(area.name))
}

function differ(held: readonly string[], wanted: readonly string[]): boolean {
  return held.length !== new Set(wanted).size || held.some((id) => !wanted.includes(id))
}

async function setRoles(work: ClientWork, userId: string, roleIds: readonly string[]): Promise<void> {
  const { db, clientId } = work
  const wanted = await referencedRoles(work, roleIds)
  if (wanted.length === 0) throw invalid('roleIds', 'User group is required')
  await db.delete(userRole).where(eq(userRole.userId, userId))
  await db.insert(userRole).values(wanted.map(({ roleId }) => ({ userId, roleId, clientId })))
}

async function setSites(work: ClientWork, userId: string, siteIds: readonly string[]): Promise<void> {
  const { db, clientId } = work
  const areaOf = await referencedRows(work, area, siteIds)
  const limits = [...new Set(siteIds)].map((siteId) => {
    const { parentAreaId, fullName } = areaOf(siteId, 'siteIds')
    if (parentAreaId !== null) throw invalid('siteIds', `${fullName} is not a site`)
    return { userId, siteId, clientId }
  })
  await db.delete(userSiteLimit).where(eq(userSiteLimit.userId, userId))
  if (limits.length > 0) await db.insert(userSiteLimit).values(limits)
}

function inWords(groups: { name: string }[], sites: { name: string }[]): Record<string, unknown> {
  const names = (rows: { name: string }[]): string[] => rows.map(({ name }) => name)
  return { userGroups: names(groups), sites: sites.length > 0 ? names(sites) : 'All sites' }
}

/** Replaces whichever is given, and says whether anything changed. It checks nobody's rights. */
export async function setMembership(
  work: ClientWork,
  row: UserRow,
  { roleIds, siteIds }: Membership,
): Promise<boolean> {
  const { userId } = row
  const groups = await rolesOf(work, userId)
  const sites = await sitesOf(work, userId)
  const heldRoleIds = groups.map(({ roleId }) => roleId)
  const heldSiteIds = sites.map(({ siteId }) => siteId)
  const changesRoles = roleIds && (roleIds.length === 0 || differ(heldRoleIds, roleIds))
  const changesSites = siteIds && differ(heldSiteIds, siteIds)
  if (!changesRoles && !changesSites) return false

  if (changesRoles) await setRoles(work, userId, roleIds)
  if (changesSites) await setSites(work, userId, siteIds)
  const isNew = groups.length === 0
  users.audit(work, row, isNew ? 'grant' : 'update', {
    ...(!isNew && { before: inWords(groups, sites) }),
    after: inWords(await rolesOf(work, userId), await sitesOf(work, userId)),
  })
  return true
}
