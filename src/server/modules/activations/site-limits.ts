import { and, eq, sql } from 'drizzle-orm'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { ownsSite } from '#platform/http/actor.ts'
import { activation } from '#schema/activations.ts'
import { type group, groupGrant, isGrantBeyond } from '#schema/groups.ts'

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
  const { siteIds, guest } = work
  if (guest?.kind === 'contractor') return requireOnlyNamedGroups(work, personId)
  if (!siteIds) return
  const isElsewhere = sql`(
    not coalesce(${isAnyOf(activation.siteId, siteIds)}, false)
    or ${activation.groupId} in (
      select ${groupGrant.groupId} from ${groupGrant} where ${isGrantBeyond(siteIds)}))`
  const hidden = await work.wholeClient(({ db }) =>
    db.$count(activation, and(eq(activation.personId, personId), isElsewhere)),
  )
  if (hidden > 0)
    throw invalid('personId', 'This person has access beyond your sites, so you cannot give them a fob')
}

async function requireOnlyNamedGroups(work: ClientWork, personId: string): Promise<void> {
  const count = ({ db }: ClientWork): PromiseLike<number> =>
    db.$count(activation, eq(activation.personId, personId))
  if ((await work.wholeClient(async (whole) => count(whole))) > (await count(work))) {
    throw invalid(
      'personId',
      'The owner has given this person further access, so only the owner can give them a fob',
    )
  }
}
