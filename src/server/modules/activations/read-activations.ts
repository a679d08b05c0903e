import { and, eq, gte, isNotNull, isNull, or, type SQL } from 'drizzle-orm'
import type { Activation, activationApi } from '#contracts/activations.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { rightsOverResident } from '#modules/sites/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { ownsSite } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn, whether } from '#platform/records/list.ts'
import { findRow } from '#platform/records/references.ts'
import { fob } from '#schema/credentials.ts'
import { group } from '#schema/groups.ts'
import { person } from '#schema/people.ts'
import { activationHistory as history } from '#schema/reach.ts'

type Api = typeof activationApi
type Query = Omit<ParsedInputOf<Api['listForPerson']>, 'personId'>

function present({ actor }: Context, row: typeof history.$inferSelect): Activation {
  const { siteId, memberSiteId, memberRelationshipId, isPrimary, ...shown } = row
  const active = row.dateRemoved === null
  const member = { siteId: memberSiteId, relationshipId: memberRelationshipId }
  const mayEditMember = rightsOverResident(actor, row.fobId ? 'FOB' : 'PERSON', member).edit
  const mayChange = active && mayEditMember && ownsSite(actor, siteId)
  return {
    ...shown,
    active,
    primary: isPrimary,
    can: { end: mayChange, edit: mayChange },
  }
}

async function listWhere(context: Context, query: Query, whose: SQL | undefined): Promise<Page<Activation>> {
  const { db } = context
  const inForceFirst = isNotNull(history.dateRemoved)
  const page = await listPage(db, query, {
    select: db.select().from(history).$dynamic(),
    table: history,
    filters: [
      whose,
      searchIn(query.query, history.memberName, history.targetName),
      whether(query.active, isNull(history.dateRemoved)),
    ],
    sorts: {
      targetName: [inForceFirst, naturalOrder(history.targetName)],
      memberName: [inForceFirst, naturalOrder(history.memberName)],
      dateAdded: history.dateAdded,
    },
    id: history.activationId,
  })
  return mapPage(page, (row) => present(context, row))
}

export async function listForFob(
  context: Context,
  query: ParsedInputOf<Api['listForFob']>,
): Promise<Page<Activation>> {
  const { fobId, personId } = await findRow(context, fob, query.fobId)
  const isHolders = query.includeHolder && personId ? eq(history.personId, personId) : undefined
  return listWhere(context, query, or(eq(history.fobId, fobId), isHolders))
}

export async function listForPerson(
  context: Context,
  query: ParsedInputOf<Api['listForPerson']>,
): Promise<Page<Activation>> {
  const { personId } = await findRow(context, person, query.personId)
  return listWhere(context, query, eq(history.personId, personId))
}

export async function listForGroup(
  context: Context,
  query: ParsedInputOf<Api['listForGroup']>,
): Promise<Page<Activation>> {
  const { groupId } = await findRow(context, group, query.groupId)
  return listWhere(context, query, eq(history.groupId, groupId))
}

/** Fobs' own activations, by when they began or when they ended. */
export function listRecent(moment: 'dateAdded' | 'dateRemoved') {
  return async (
    context: Context,
    query: ParsedInputOf<Api['recentlyActivated']>,
  ): Promise<Page<Activation>> => {
    const { db, now } = context
    const page = await listPage(db, query, {
      select: db.select().from(history).$dynamic(),
      table: history,
      filters: [
        isNotNull(history.fobId),
        gte(history[moment], addMs(now, -query.days * DAY_MS)),
        searchIn(query.query, history.memberName, history.targetName),
      ],
      sorts: {
        at: history[moment],
        memberName: naturalOrder(history.memberName),
        targetName: naturalOrder(history.targetName),
      },
      id: history.activationId,
    })
    return mapPage(page, (row) => present(context, row))
  }
}

export async function readActivation(
  context: Context,
  { activationId, fobId, personId }: { activationId: string; fobId?: string; personId?: string },
): Promise<Activation> {
  const isIt = and(
    eq(history.activationId, activationId),
    fobId ? eq(history.fobId, fobId) : undefined,
    personId ? eq(history.personId, personId) : undefined,
  )
  const [row] = await context.db.select().from(history).where(isIt)
  if (!row) throw notFound('activation')
  return present(context, row)
}
