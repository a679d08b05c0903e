import { and, eq, sql } from 'drizzle-orm'
import { formatLocalDate } from '#domain/time/validity.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { job } from '#platform/jobs/job.ts'
import { findRow } from '#platform/records/references.ts'
import { appointment, relationship } from '#schema/relationships.ts'
import { area } from '#schema/sites.ts'
import { CUSTOMERS_PAGE, tellClient, tellOtherClient } from './notices.ts'
import { appointmentState } from './read-relationships.ts'
import { otherNameOf, takeRelationshipsTurn } from './relationship-store.ts'

const isDue = (now: string) =>
  sql`${appointmentState(now)} = 'ending-soon' and ${appointment.warnedOf} is distinct from ${appointment.endDate}`

/** Once for each end date, so a renewed appointment is warned of afresh. Expiry itself needs no job. */
export const warnOfExpiry = job({
  name: 'warn-of-expiring-appointments',
  cron: '5 7 * * *',
  async run({ transactions, clock }) {
    const due = await transactions.readAcrossClients('scheduled-job', (db) =>
      db
        .selectDistinct({ clientId: appointment.clientId, relationshipId: appointment.relationshipId })
        .from(appointment)
        .innerJoin(area, eq(area.areaId, appointment.siteId))
        .where(isDue(clock.now().toISOString())),
    )
    for (const { clientId, relationshipId } of due) {
      await transactions.asSystem(clientId, (work) => warnBothSides(work, relationshipId))
    }
  },
})

async function warnBothSides(work: ClientWork, relationshipId: string): Promise<void> {
  const { db, now } = work
  await takeRelationshipsTurn(work)
  const sites = await db
    .select({ siteId: appointment.siteId, name: area.name, endDate: appointment.endDate })
    .from(appointment)
    .innerJoin(area, eq(area.areaId, appointment.siteId))
    .where(and(eq(appointment.relationshipId, relationshipId), isDue(now)))
    .orderBy(appointment.endDate, area.name)
  if (sites.length === 0) return
  const siteIds = sites.map(({ siteId }) => siteId)
  await db.update(appointment).set({ warnedOf: sql`end_date` }).where(isAnyOf(appointment.siteId, siteIds))

  const row = await findRow(work, relationship, relationshipId)
  const installer = await otherNameOf(work, row)
  const lastDays = sites.map(
    ({ name, endDate }) => `${name}: the last day is ${formatLocalDate(endDate ?? '')}.`,
  )
  await tellClient(work, {
    subject: `The appointment of ${installer} is ending`,
    paragraphs: [
      ...lastDays,
      `After that, ${installer} cannot sign in to maintain the site, and its own fobs stop working. Residents' fobs are not affected.`,
    ],
    action: { label: 'Renew the appointment', path: `/settings/engineer/${relationshipId}` },
  })
  await tellOtherClient(work, row, (owner) => ({
    subject: `Your appointment at ${owner} is ending`,
    paragraphs: [
      ...lastDays,
      `After that you cannot reach the site, and your own fobs stop working. ${owner} can renew it.`,
    ],
    action: CUSTOMERS_PAGE,
  }))
}
