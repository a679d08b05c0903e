import { and, eq, not, type SQL, sql } from 'drizzle-orm'
import { referencedArea } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid, only } from '#platform/errors.ts'
import { referencedRow } from '#platform/records/references.ts'
import { activation } from '#schema/activations.ts'
import { group } from '#schema/groups.ts'
import { endActivations } from './end-activations.ts'
import { lockMember, type Member, type MemberKey } from './members.ts'
import { requireGroupWithinLimits } from './site-limits.ts'

interface Request {
  areaId?: string | null
  groupId?: string | null
  exclusively?: boolean
  primary?: boolean
  notes?: string | null
}

export interface Target {
  areaId: string | null
  groupId: string | null
  siteId: string | null
  name: string
}

export function isTo({ areaId, groupId }: Pick<Target, 'areaId' | 'groupId'>): SQL {
  return sql`(coalesce(${activation.areaId}, ${activation.groupId}) = ${areaId ?? groupId})`
}

/** Returns the activation. Activating again to the same place keeps the one that is in force. */
export async function activate(
  work: ClientWork,
  request: MemberKey & Request,
): Promise<{ activationId: string }> {
  const { db, clientId, now } = work
  const member = await lockMember(work, request)
  const { name: targetName, ...target } = await findTarget(work, request)
  const isToTarget = isTo(target)

  if (request.exclusively) await endActivations(work, member, not(isToTarget))

  const [existing] = await db.select().from(activation).where(and(member.isOwn, isToTarget))
  const notes = request.notes ?? existing?.notes ?? null
  const isPrimary = await settlePrimary(
    work,
    member,
    target,
    request.primary ?? (existing?.isPrimary || undefined),
  )
  const written = existing
    ? db
        .update(activation)
        .set({ notes, isPrimary })
        .where(eq(activation.activationId, existing.activationId))
    : db.insert(activation).values({ ...member.key, ...target, clientId, notes, isPrimary, dateAdded: now })
  const { activationId } = only(await written.returning())

  work.audit({
    ...member.subject,
    action: 'activate',
    after: { activationId, ...target, targetName, isPrimary, notes },
  })
  return { activationId }
}

/** Refuses an area or a group that the caller may not activate to. */
export async function findTarget(work: ClientWork, { areaId, groupId, primary }: Request): Promise<Target> {
  if (areaId && groupId) throw invalid('groupId', 'Choose an area or a group, not both')
  if (areaId) {
    const { siteId, fullName } = await referencedArea(work, areaId, 'canHaveTokens')
    return { areaId, groupId: null, siteId, name: fullName }
  }
  if (!groupId) throw invalid(groupId === null ? 'groupId' : 'areaId', 'An area or a group is required')
  if (primary) throw invalid('primary', 'Only an activation to an area can be primary')

  // The activation copies the group's site, which must not change before it commits.
  await work.db.select({ held: group.groupId }).from(group).where(eq(group.groupId, groupId)).for('share')
  const row = await referencedRow(work, group, groupId, 'groupId')
  await requireGroupWithinLimits(work, row)
  return { areaId: null, groupId, siteId: row.siteId, name: row.name }
}

/** Whether the activation is to be the fob's home. Unless asked, it is when the fob has none. */
export async function settlePrimary(
  work: ClientWork,
  member: Member,
  { areaId }: Pick<Target, 'areaId'>,
  asked: boolean | undefined,
): Promise<boolean> {
  if (!('fobId' in member.key) || !areaId || asked === false) return false
  const isHome = and(member.isOwn, eq(activation.isPrimary, true))
  if (asked) await work.db.update(activation).set({ isPrimary: false }).where(isHome)
  // A home at a site that the caller cannot see stays the home.
  return (await work.wholeClient(({ db }) => db.$count(activation, isHome))) === 0
}
