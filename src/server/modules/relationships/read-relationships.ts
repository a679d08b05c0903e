import { and, eq, isNotNull, isNull, type SQL, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type {
  Appointment,
  Engineer,
  Relationship,
  relationshipApi,
  SiteEngineer,
} from '#contracts/relationships.ts'
import { WARNING_DAYS } from '#domain/accounts/appointments.ts'
import { actorIn } from '#modules/identity/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { type Actor, requirePermission, rightsOver } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { findRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { appointment, relationship } from '#schema/relationships.ts'
import { area } from '#schema/sites.ts'

// A relationship shows two clients, so these read across clients, and each names the one that it is for.

export const other = alias(client, 'other')

/** For a query on `appointment` and its `area`. */
export function appointmentState(now: string): SQL<Appointment['state']> {
  return sql`case validity_state(start_date, end_date, ${now}, time_zone)
    when 'not-yet-valid' then 'upcoming'
    when 'expired' then 'expired'
    else case when end_date::date - ${WARNING_DAYS}::int <= (${now}::timestamptz at time zone time_zone)::date
      then 'ending-soon' else 'current' end
    end`
}

export const ITS_APPOINTMENTS = sql`appointment join area on area.area_id = appointment.site_id
  where appointment.relationship_id = relationship.relationship_id`

export const nameOfClient = (id: 'client_id' | 'other_client_id'): SQL<string> =>
  sql`(select name from client named where named.client_id = relationship.${sql.raw(id)})`

/** For a query on `relationship`, joined to `client` as its owner and to `other`. */
export function sharedColumns(now: string) {
  return {
    relationshipId: relationship.relationshipId,
    kind: relationship.kind,
    clientId: relationship.clientId,
    clientName: client.name,
    otherClientId: relationship.otherClientId,
    otherClientName: other.name,
    otherClientEmail: other.email,
    otherClientPhone: other.phone,
    isSettingUp: relationship.isSettingUp,
    residents: relationship.residents,
    editsDetails: relationship.editsDetails,
    appointments: sql<Appointment[]>`(
      select coalesce(json_agg(json_build_object('siteId', area_id, 'siteName', name, 'startDate', start_date,
        'endDate', end_date, 'state', ${appointmentState(now)}) order by natural_key(name)), '[]')
      from ${ITS_APPOINTMENTS})`,
    endedAt: relationship.endedAt,
    version: relationship.version,
    createdAt: relationship.createdAt,
  }
}

function selectRelationships(db: Db, now: string) {
  return db
    .select({
      ...sharedColumns(now),
      groups: sql<Relationship['groups']>`(
        select coalesce(json_agg(json_build_object('groupId', group_id, 'name', name) order by natural_key(name)), '[]')
        from "group" where group_id = any(${relationship.groupIds}) and "group".client_id = ${relationship.clientId})`,
      fobCount: sql<number>`(select count(*)::int from fob where fob.relationship_id = ${relationship.relationshipId})`,
    })
    .from(relationship)
    .innerJoin(client, eq(client.clientId, relationship.clientId))
    .innerJoin(other, eq(other.clientId, relationship.otherClientId))
    .$dynamic()
}

function present(actor: Actor, row: Omit<Relationship, 'can'>): Relationship {
  return {
    ...row,
    can: row.endedAt ? { edit: false, delete: false } : rightsOver(actor, 'RELATIONSHIP', null),
  }
}

export const asEngineer = (row: Relationship): Engineer => ({ engineerId: row.relationshipId, ...row })

export async function listRelationships(
  { platform, actor }: WaitingContext,
  { clientId = actor.clientId, kind, ended, ...query }: ParsedInputOf<typeof relationshipApi.list>,
): Promise<Page<Relationship>> {
  const there = await actorIn(platform, actor, clientId)
  requirePermission(there, 'RELATIONSHIP_READ')
  const now = platform.clock.now().toISOString()
  const page = await platform.transactions.readAcrossClients('related-clients', (db) =>
    listPage(db, query, {
      select: selectRelationships(db, now),
      table: relationship,
      filters: [
        eq(relationship.clientId, clientId),
        kind && eq(relationship.kind, kind),
        ended ? isNotNull(relationship.endedAt) : isNull(relationship.endedAt),
        searchIn(query.query, nameOfClient('other_client_id')),
      ],
      sorts: { name: naturalOrder(other.name), createdAt: relationship.createdAt },
      id: relationship.relationshipId,
    }),
  )
  return mapPage(page, (row) => present(there, row))
}

export async function readRelationship(
  { platform, actor }: WaitingContext,
  { relationshipId }: { relationshipId: string },
): Promise<Relationship> {
  const isIt = and(eq(relationship.relationshipId, relationshipId), eq(relationship.clientId, actor.clientId))
  const [row] = await platform.transactions.readAcrossClients('related-clients', (db) =>
    selectRelationships(db, platform.clock.now().toISOString()).where(isIt),
  )
  if (!row) throw notFound('relationship')
  return present(actor, row)
}

export async function readEngineer(
  context: WaitingContext,
  key: { relationshipId: string },
): Promise<Engineer> {
  const row = await readRelationship(context, key)
  if (row.kind !== 'engineer') throw notFound('relationship')
  return asEngineer(row)
}

/** Whoever can see a site may know whom to ring about it. */
export async function readSiteEngineer(
  { platform, transaction }: WaitingContext,
  { areaId }: { areaId: string },
): Promise<{ engineer: SiteEngineer | null }> {
  const { siteId } = await transaction((work) => findRow(work, area, areaId))
  const [engineer = null] = await platform.transactions.readAcrossClients('related-clients', (db) =>
    db
      .select({
        siteId: appointment.siteId,
        siteName: area.name,
        startDate: appointment.startDate,
        endDate: appointment.endDate,
        state: appointmentState(platform.clock.now().toISOString()),
        engineerId: relationship.relationshipId,
        name: other.name,
        email: other.email,
        phone: other.phone,
      })
      .from(appointment)
      .innerJoin(area, eq(area.areaId, appointment.siteId))
      .innerJoin(relationship, eq(relationship.relationshipId, appointment.relationshipId))
      .innerJoin(other, eq(other.clientId, relationship.otherClientId))
      .where(eq(appointment.siteId, siteId)),
  )
  return { engineer }
}
