import { and, eq, sql } from 'drizzle-orm'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { ownsSite } from '#platform/http/actor.ts'
import { activation } from '#schema/activations.ts'
import { type group, groupGrant, isGrantBeyond } from '#schema/groups.ts'
import type { MemberKey } from './members.ts'

// A site-limited user grants only their own sites' doors, by whatever route.

export async function requireGroupWithinLimits(
  work: ClientWork,
  row: typeof group.$inferSelect,
  property = 'groupId',
): Promise<void> {
  const { siteIds } = work
  if (!siteIds) return
  const isElsewhere = and(eq(groupGrant.groupId, row.groupId), isGrantBeyond(siteIds))
  if (
    !ownsSite(work, row.siteId) ||
    (await work.wholeClient(({ db }) => db.$count(groupGrant, isElsewhere))) > 0
  ) {
    throw invalid(
      property,
      `${row.name} reaches beyond your sites, so you cannot ${property === 'groupId' ? 'activate to it' : 'change this'}`,
    )
  }
}

/** A fob takes on its holder's activations, so giving it to them grants whatever they have. */
export async function requireNoHiddenAccess(work: ClientWork, personId: string): Promise<void> {
  if (await hasHiddenAccess(work, { personId })) throw invalid('personId', whyNoFobFor(work))
}

export function whyNoFobFor({ guest }: ClientWork): string {
  return guest?.kind === 'contractor'
    ? 'The owner has given this person further access, so only the owner can give them a fob'
    : 'This person has access beyond your sites, so you cannot give them a fob'
}

/** Whether it has an activation that the caller could not have made. */
export async function hasHiddenAccess(work: ClientWork, key: MemberKey): Promise<boolean> {
  const { siteIds, guest } = work
  const isOwn = 'fobId' in key ? eq(activation.fobId, key.fobId) : eq(activation.personId, key.personId)
  if (guest?.kind === 'contractor') {
    const count = async ({ db }: ClientWork): Promise<number> => db.$count(activation, isOwn)
    return (await work.wholeClient(count)) > (await count(work))
  }
  if (!siteIds) return false
  const isElsewhere = sql`(
    not coalesce(${isAnyOf(activation.siteId, siteIds)}, false)
    or ${activation.groupId} in (
      select ${groupGrant.groupId} from ${groupGrant} where ${isGrantBeyond(siteIds)}))`
  return (await work.wholeClient(({ db }) => db.$count(activation, and(isOwn, isElsewhere)))) > 0
}
