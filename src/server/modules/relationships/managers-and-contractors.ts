import { type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { relationshipApi } from '#contracts/relationships.ts'
import { endActivationsWhere } from '#modules/activations/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRows } from '#platform/records/references.ts'
import { activation } from '#schema/activations.ts'
import { group } from '#schema/groups.ts'
import { endRelationship, isOwnActivation } from './end-relationship.ts'
import { CUSTOMERS_PAGE, tellOtherClient } from './notices.ts'
import {
  beginRelationship,
  changeRelationship,
  findInForce,
  KIND_NOUNS,
  lockRelationship,
  type RelationshipRow,
} from './relationship-store.ts'

type Api = typeof relationshipApi

async function referencedGroupIds(work: ClientWork, groupIds: readonly string[]): Promise<string[]> {
  const rowOf = await referencedRows(work, group, groupIds)
  return [...new Set(groupIds)].map((groupId) => rowOf(groupId, 'groupIds').groupId)
}

export async function letIn(
  work: ClientWork,
  otherClientId: string,
  { kind, groupIds = [] }: ParsedInputOf<Api['create']>,
): Promise<RelationshipRow> {
  if (kind === 'contractor' && groupIds.length === 0) throw invalid('groupIds', 'Groups is required')
  if (kind === 'managing' && groupIds.length > 0)
    throw invalid('groupIds', 'Only a contractor is limited to groups')

  const terms = { kind, groupIds: await referencedGroupIds(work, groupIds) }
  const row = await beginRelationship(work, otherClientId, terms, 'clientName')
  await tellOtherClient(work, row, (owner) => ({
    subject: `${owner} has given you access`,
    paragraphs: [`${owner} has let you into its Lintel account, as ${KIND_NOUNS[kind]}.`],
    action: CUSTOMERS_PAGE,
  }))
  return row
}

export async function setContractorsGroups(
  work: ClientWork,
  { relationshipId, groupIds, version }: ParsedInputOf<Api['update']>,
): Promise<RelationshipRow> {
  const before = await lockRelationship(work, relationshipId, { kind: 'contractor', version })
  const row = await changeRelationship(work, before, { groupIds: await referencedGroupIds(work, groupIds) })
  const withdrawn = before.groupIds.filter((groupId) => !row.groupIds.includes(groupId))
  await endActivationsWhere(
    work,
    sql`(${isOwnActivation(row)} and ${isAnyOf(activation.groupId, withdrawn)})`,
  )
  return row
}

/** For a query on `client`. */
export const IS_MANAGED_SERVICE: SQL<boolean> = sql`is_managed_service(client.client_id)`

/** Managed service is no more than a managing relationship with the provider, so the two cannot disagree. */
export async function setManagedService(
  work: ClientWork,
  providerClientId: string,
  isOn: boolean,
): Promise<void> {
  if (providerClientId === work.clientId) {
    if (isOn) throw invalid('managedService', 'The provider cannot manage itself')
    return
  }
  const existing = await findInForce(work, providerClientId)
  if (isOn === (existing?.kind === 'managing')) return
  if (isOn) await beginRelationship(work, providerClientId, { kind: 'managing' }, 'managedService')
  else if (existing) await endRelationship(work, existing)
}
