import { and, eq, ne, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { engineerApi } from '#contracts/relationships.ts'
import { DEFAULT_TIME_ZONE, localDateAt } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { allOf } from '#domain/words.ts'
import { endActivationsWhere } from '#modules/activations/index.ts'
import { cancelEnrolmentCodes } from '#modules/fleet/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid, notFound } from '#platform/errors.ts'
import { findRow, referencedRows } from '#platform/records/references.ts'
import { activation } from '#schema/activations.ts'
import { appointment, relationship } from '#schema/relationships.ts'
import { area } from '#schema/sites.ts'
import { endRelationship, isOwnActivation } from './end-relationship.ts'
import { CUSTOMERS_PAGE, tellOfEnd, tellOtherClient } from './notices.ts'
import {
  auditRelationship,
  beginRelationship,
  changeRelationship,
  findInForce,
  otherNameOf,
  type RelationshipRow,
  takeRelationshipsTurn,
} from './relationship-store.ts'

type Site = typeof area.$inferSelect
type Api = typeof engineerApi

const namesOf = (sites: readonly Site[]): string => allOf(sites.map(({ name }) => name))
const until = (endDate: string | null): string =>
  endDate ? `until ${formatLocalDate(endDate)}` : 'with no end date'

export function todayAt({ timeZone }: Pick<Site, 'timeZone'>, now: string): string {
  return localDateAt(now, timeZone ?? DEFAULT_TIME_ZONE)
}

function checkDates(startDate: string, endDate: string | null, today: string): void {
  if (endDate && endDate < today) throw invalid('endDate', 'End date must not be in the past')
  if (endDate && endDate < startDate) throw invalid('endDate', 'End date must not be before the start date')
}

async function referencedSites(work: ClientWork, siteIds: readonly string[]): Promise<Site[]> {
  const rowOf = await referencedRows(work, area, siteIds)
  return [...new Set(siteIds)].map((siteId) => {
    const site = rowOf(siteId, 'siteIds')
    if (site.parentAreaId) throw invalid('siteIds', `${site.fullName} is not a site`)
    return site
  })
}

/** The caller has checked that `installerId` is an approved installer. */
export async function grantAccess(
  work: ClientWork,
  { installerId, siteIds, startDate, endDate = null, replace, ...allowances }: ParsedInputOf<Api['grant']>,
): Promise<RelationshipRow> {
  await takeRelationshipsTurn(work)
  const sites = await referencedSites(work, siteIds)
  const existing = await findInForce(work, installerId)
  const row =
    existing?.kind === 'engineer'
      ? await changeRelationship(work, existing, allowances)
      : await beginRelationship(work, installerId, { kind: 'engineer', ...allowances }, 'installerId')

  const isAnothers = and(
    isAnyOf(appointment.siteId, siteIds),
    ne(appointment.relationshipId, row.relationshipId),
  )
  const taken = await work.db.select().from(appointment).where(isAnothers)
  for (const relationshipId of new Set(taken.map((it) => it.relationshipId))) {
    const former = await findRow(work, relationship, relationshipId)
    const lost = sites.filter(({ areaId }) =>
      taken.some((it) => it.siteId === areaId && it.relationshipId === relationshipId),
    )
    if (!replace) {
      const name = await otherNameOf(work, former)
      throw invalid(
        'replace',
        `Only one installer may be appointed to a site, and ${name} has ${namesOf(lost)}`,
      )
    }
    await withdrawSites(work, former, lost)
  }

  await appoint(work, row, sites, { startDate, endDate })
  await tellOtherClient(work, row, (owner) => ({
    subject: `${owner} has appointed you as its installer`,
    paragraphs: [`${owner} has appointed you to ${namesOf(sites)}, ${until(endDate)}.`],
    action: CUSTOMERS_PAGE,
  }))
  return row
}

/** With no start date, each starts today by its own site's clock. */
export async function appoint(
  work: ClientWork,
  row: RelationshipRow,
  sites: readonly Site[],
  dates: { startDate?: string | null | undefined; endDate: string | null },
): Promise<void> {
  const { db, clientId, now } = work
  for (const site of sites) {
    const values = {
      relationshipId: row.relationshipId,
      startDate: dates.startDate ?? todayAt(site, now),
      endDate: dates.endDate,
    }
    checkDates(values.startDate, values.endDate, todayAt(site, now))
    await db
      .insert(appointment)
      .values({ siteId: site.areaId, clientId, ...values })
      .onConflictDoUpdate({ target: [appointment.siteId, appointment.clientId], set: values })
    const after = { siteName: site.name, startDate: values.startDate, endDate: values.endDate }
    await auditRelationship(work, row, 'appoint', { after })
  }
}

/** Taking an installer's last site ends its relationship. */
async function withdrawSites(work: ClientWork, row: RelationshipRow, sites: readonly Site[]): Promise<void> {
  const siteIds = sites.map(({ areaId }) => areaId)
  const isIts = eq(appointment.relationshipId, row.relationshipId)
  if ((await work.db.$count(appointment, isIts)) === sites.length) {
    await endRelationship(work, row)
    return tellOfEnd(work, row)
  }
  await work.db.delete(appointment).where(and(isIts, isAnyOf(appointment.siteId, siteIds)))
  await cancelEnrolmentCodes(work, siteIds)
  await endActivationsWhere(work, sql`(${isOwnActivation(row)} and ${isAnyOf(activation.siteId, siteIds)})`)
  for (const { name } of sites) await auditRelationship(work, row, 'withdraw', { before: { siteName: name } })
  await tellOtherClient(work, row, (owner) => ({
    subject: `${owner} has removed you from ${namesOf(sites)}`,
    paragraphs: [
      `You are no longer the installer of ${namesOf(sites)}, and your own fobs have stopped working there.`,
    ],
    action: CUSTOMERS_PAGE,
  }))
}

/** For a site that is leaving the client. */
export async function withdrawInstaller(work: ClientWork, siteId: string): Promise<void> {
  const [held] = await work.db
    .select()
    .from(appointment)
    .innerJoin(relationship, eq(relationship.relationshipId, appointment.relationshipId))
    .innerJoin(area, eq(area.areaId, appointment.siteId))
    .where(eq(appointment.siteId, siteId))
  if (held && !held.relationship.endedAt) await withdrawSites(work, held.relationship, [held.area])
}

async function lockEngineerOf(
  work: ClientWork,
  areaId: string,
): Promise<{ row: RelationshipRow; site: Site }> {
  await takeRelationshipsTurn(work)
  const site = await findRow(work, area, (await findRow(work, area, areaId)).siteId)
  const [held] = await work.db.select().from(appointment).where(eq(appointment.siteId, site.areaId))
  if (!held) throw notFound('installer')
  return { row: await findRow(work, relationship, held.relationshipId), site }
}

export async function revokeFromArea(work: ClientWork, { areaId }: { areaId: string }): Promise<void> {
  const { row, site } = await lockEngineerOf(work, areaId)
  await withdrawSites(work, row, [site])
}

/** An appointment that has expired can be renewed, and the installer's own fobs then work again. */
export async function renew(
  work: ClientWork,
  { areaId, endDate, everySite }: ParsedInputOf<Api['renew']>,
): Promise<RelationshipRow> {
  const { db, now } = work
  const { row, site } = await lockEngineerOf(work, areaId)
  const which: SQL = everySite
    ? eq(appointment.relationshipId, row.relationshipId)
    : eq(appointment.siteId, site.areaId)
  const renewed = await db
    .select()
    .from(appointment)
    .innerJoin(area, eq(area.areaId, appointment.siteId))
    .where(which)

  for (const { appointment: before, area: at } of renewed) {
    checkDates(before.startDate, endDate, todayAt(at, now))
    await auditRelationship(work, row, 'renew', {
      before: { siteName: at.name, endDate: before.endDate },
      after: { siteName: at.name, endDate },
    })
  }
  await db.update(appointment).set({ endDate }).where(which)
  await tellOtherClient(work, row, (owner) => ({
    subject: `${owner} has renewed your appointment`,
    paragraphs: [`You are the installer of ${namesOf(renewed.map((it) => it.area))}, ${until(endDate)}.`],
    action: CUSTOMERS_PAGE,
  }))
  return row
}
