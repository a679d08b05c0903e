import { eq, isNotNull, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Usage } from '#contracts/core/fields.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Feature, FeatureClient, FeatureSummary, featureApi } from '#contracts/features.ts'
import type { Permission } from '#contracts/permissions.ts'
import { BUILT_IN_FEATURES, type Standing } from '#modules/identity/index.ts'
import { naturalOrder, textArray } from '#platform/database/columns.ts'
import type { ClientWork, Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { type Actor, rightsOver } from '#platform/http/actor.ts'
import { listPage, mapPage, searchIn, whether } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { feature } from '#schema/features.ts'

/** A feature belongs to no client, so staff work on it across clients. */
interface Reading {
  db: Db
  actor: Actor
}

const CLIENT_COUNT = sql<number>`(select count(*)::int from client where feature.feature_id = any(feature_ids))`
const GROUP_COUNT = sql<number>`(select count(*)::int from role where feature.feature_id = any(feature_ids))`

const SUMMARY = {
  featureId: feature.featureId,
  name: feature.name,
  description: feature.description,
  permissions: feature.permissions,
}

function selectFeatures(db: Db) {
  return db
    .select({
      ...SUMMARY,
      isBuiltIn: sql<boolean>`${isNotNull(feature.builtInKey)}`,
      defaultForAdmin: feature.defaultForAdmin,
      defaultForOfficeStaff: feature.defaultForOfficeStaff,
      defaultForEngineer: feature.defaultForEngineer,
      clientCount: CLIENT_COUNT,
      groupCount: GROUP_COUNT,
      version: feature.version,
      createdAt: feature.createdAt,
    })
    .from(feature)
    .$dynamic()
}

/** Staff who could put a right that they lack into a feature of their own group would then hold it. */
export function lackedBy(actor: Standing, permissions: readonly Permission[]): Permission[] {
  return permissions.filter((permission) => !actor.permissions.has(permission))
}

function present(actor: Actor, row: Omit<Feature, 'can'>): Feature {
  const holdsAll = lackedBy(actor, row.permissions).length === 0
  const may = rightsOver(actor, 'FEATURE', null)
  return { ...row, can: { edit: may.edit && holdsAll, delete: may.delete && !row.isBuiltIn } }
}

export async function listFeatures(
  { db, actor }: Reading,
  query: ParsedInputOf<typeof featureApi.list>,
): Promise<Page<Feature>> {
  const page = await listPage(db, query, {
    select: selectFeatures(db),
    table: feature,
    filters: [
      searchIn(query.query, feature.name, feature.description),
      whether(query.isBuiltIn, isNotNull(feature.builtInKey)),
    ],
    sorts: { name: naturalOrder(feature.name), clientCount: CLIENT_COUNT, createdAt: feature.createdAt },
    id: feature.featureId,
  })
  return mapPage(page, (row) => present(actor, row))
}

async function findFeature(db: Db, featureId: string): Promise<Omit<Feature, 'can'>> {
  const [row] = await selectFeatures(db).where(eq(feature.featureId, featureId))
  if (!row) throw notFound('feature')
  return row
}

export async function readFeature(
  { db, actor }: Reading,
  { featureId }: { featureId: string },
): Promise<Feature> {
  return present(actor, await findFeature(db, featureId))
}

export async function usageOfFeature(
  { db }: { db: Db },
  { featureId }: { featureId: string },
): Promise<Usage> {
  const { clientCount, groupCount } = await findFeature(db, featureId)
  const uses = [
    { what: clientCount === 1 ? 'client' : 'clients', count: clientCount },
    { what: groupCount === 1 ? 'user group' : 'user groups', count: groupCount },
  ]
  return { uses: uses.filter(({ count }) => count > 0) }
}

const isHeldByClient = (featureId: SQLWrapper | string): SQL<boolean> =>
  sql`${featureId} = any(client.feature_ids)`

export async function listClientsOfFeature(
  work: Reading,
  { featureId, ...query }: ParsedInputOf<typeof featureApi.listClients>,
): Promise<Page<FeatureClient>> {
  await findFeature(work.db, featureId)
  const groupCount = sql<number>`(
    select count(*)::int from role where role.client_id = client.client_id and ${featureId} = any(role.feature_ids))`
  const hasFeature = isHeldByClient(featureId)
  return listPage(work.db, query, {
    select: work.db
      .select({ clientId: client.clientId, name: client.name, hasFeature, groupCount })
      .from(client)
      .$dynamic(),
    table: client,
    filters: [sql`(${hasFeature} or ${groupCount} > 0)`, searchIn(query.query, client.name)],
    sorts: { name: naturalOrder(client.name) },
    id: client.clientId,
  })
}

/** The built-in ones come first, in their own order: from the everyday to the rare. The provider has them all. */
export function listAvailableFeatures({ db, clientId }: ClientWork): Promise<FeatureSummary[]> {
  return db
    .select(SUMMARY)
    .from(feature)
    .innerJoin(client, eq(client.clientId, clientId))
    .where(sql`${client.isProvider} or ${isHeldByClient(feature.featureId)}`)
    .orderBy(
      sql`array_position(${textArray(Object.keys(BUILT_IN_FEATURES))}, ${feature.builtInKey})`,
      naturalOrder(feature.name),
    )
}
