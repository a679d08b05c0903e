import { and, eq, isNull, ne, type SQL, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { installerApi, sharedResourceApi } from '#contracts/relationships.ts'
import { naturalOrder, sameText } from '#platform/database/columns.ts'
import { invalid, notFound } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { relationship } from '#schema/relationships.ts'
import { timeProfile } from '#schema/time-profiles.ts'

// The little that a client may learn of others. Installers are listed for all; any other must be named exactly.

const INSTALLER = {
  installerId: client.clientId,
  name: client.name,
  email: client.email,
  phone: client.phone,
}
const IS_APPROVED_INSTALLER = sql`(${client.isEngineer} and ${client.trialEndsAt} is null)`

async function findClient({ platform }: WaitingContext, which: SQL) {
  const [row] = await platform.transactions.readAcrossClients('related-clients', (db) =>
    db
      .select({ ...INSTALLER, isApproved: sql<boolean>`${IS_APPROVED_INSTALLER}` })
      .from(client)
      .where(which),
  )
  return row
}

export function listInstallers(
  { platform, actor }: WaitingContext,
  query: ParsedInputOf<typeof installerApi.list>,
): Promise<OutputOf<typeof installerApi.list>> {
  return platform.transactions.readAcrossClients('related-clients', (db) =>
    listPage(db, query, {
      select: db.select(INSTALLER).from(client).$dynamic(),
      table: client,
      filters: [
        IS_APPROVED_INSTALLER,
        ne(client.clientId, actor.clientId),
        searchIn(query.query, client.name, client.email),
      ],
      sorts: { name: naturalOrder(client.name) },
      id: client.clientId,
    }),
  )
}

export async function readInstaller(
  context: WaitingContext,
  { installerId }: { installerId: string },
): Promise<OutputOf<typeof installerApi.get>> {
  const row = await findClient(context, eq(client.clientId, installerId))
  if (!row?.isApproved) throw notFound('installer')
  return { installerId, name: row.name, email: row.email, phone: row.phone }
}

export async function requireInstaller(context: WaitingContext, installerId: string): Promise<void> {
  const row = await findClient(context, eq(client.clientId, installerId))
  if (!row) throw invalid('installerId', 'Installer not found')
  if (!row.isApproved || installerId === context.actor.clientId)
    throw invalid('installerId', 'Not valid installer')
}

export async function idOfClientNamed(context: WaitingContext, name: string): Promise<string> {
  const row = await findClient(context, sameText(client.name, name))
  if (!row)
    throw invalid('clientName', 'No client has this name. Ask them for it, exactly as Lintel shows it')
  if (row.installerId === context.actor.clientId) throw invalid('clientName', 'That is this client')
  return row.installerId
}

export function listSharedTimeProfiles({
  platform,
  actor,
}: WaitingContext): Promise<OutputOf<typeof sharedResourceApi.timeProfiles>> {
  const isInForce = and(
    eq(relationship.clientId, actor.clientId),
    isNull(relationship.endedAt),
    ne(relationship.kind, 'contractor'),
  )
  return platform.transactions.readAcrossClients('related-clients', (db) =>
    db
      .select({
        name: timeProfile.name,
        sharedBy: client.name,
        periods: timeProfile.periods,
        onHolidays: timeProfile.onHolidays,
        holidayPeriods: timeProfile.holidayPeriods,
      })
      .from(relationship)
      .innerJoin(
        client,
        and(eq(client.clientId, relationship.otherClientId), eq(client.sharedResources, true)),
      )
      .innerJoin(timeProfile, eq(timeProfile.clientId, client.clientId))
      .where(isInForce)
      .orderBy(naturalOrder(client.name), naturalOrder(timeProfile.name)),
  )
}
