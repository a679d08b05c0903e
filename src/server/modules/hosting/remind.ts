import { and, eq, isNull, type SQL, sql } from 'drizzle-orm'
import { EXPIRE_SOON_DAYS, hostingDayAt } from '#domain/shop/hosting.ts'
import { addDays } from '#domain/time/days.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { tellClient } from '#modules/relationships/index.ts'
import { type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { job } from '#platform/jobs/job.ts'
import { hostingContract as contract } from '#schema/hosting.ts'
import { area } from '#schema/sites.ts'
import { IS_RENEWED } from './read-contracts.ts'

/** In days left, counting today. The last says that it has ended. */
const REMINDERS = [0, 7, EXPIRE_SOON_DAYS]

/** The latest reminder whose day has come, so a server that was off sends one and not three. */
function reminderDue(today: string): SQL<number> {
  const cases = REMINDERS.map(
    (days) => sql`when ${contract.endDate} < ${addDays(today, days)}::date then ${days}::int`,
  )
  return sql`case ${sql.join(cases, sql` `)} end`
}

function isDue(today: string): SQL | undefined {
  const isNew = sql`${reminderDue(today)} < coalesce(${contract.remindedAtDays}, ${EXPIRE_SOON_DAYS + 1})`
  return and(isNull(contract.cancelledAt), isNew, sql`not ${IS_RENEWED}`)
}

export const remindOfHosting = job({
  name: 'remind-of-hosting',
  cron: '15 7 * * *',
  async run({ transactions, clock }) {
    const today = hostingDayAt(clock.now().toISOString())
    const due = await transactions.readAcrossClients('scheduled-job', (db) =>
      db
        .select({ hostingContractId: contract.hostingContractId })
        .from(contract)
        .innerJoin(area, eq(area.areaId, contract.siteId))
        .where(isDue(today)),
    )
    for (const { hostingContractId } of due) {
      await transactions.acrossClients('scheduled-job', (work) => remind(work, hostingContractId, today))
    }
  },
})

async function remind(work: OpenWork, hostingContractId: string, today: string): Promise<void> {
  const [row] = await work.db
    .update(contract)
    .set({ remindedAtDays: reminderDue(today) })
    .where(and(eq(contract.hostingContractId, hostingContractId), isDue(today)))
    .returning()
  if (!row) return
  const [site] = await work.db.select().from(area).where(eq(area.areaId, row.siteId))
  if (!site) return

  const ends = `${row.remindedAtDays === 0 ? 'ended' : 'ends'} on ${formatLocalDate(row.endDate)}`
  const isStillPurchasers = sql`${row.siteId}::uuid in (select hostable_site_ids(${row.clientId}, ${work.now}))`
  const { rowCount } = await work.db.execute(sql`select where ${isStillPurchasers}`)
  for (const clientId of new Set([site.clientId, ...(rowCount ? [row.clientId] : [])])) {
    await work.withinClient(clientId, SYSTEM, (inside) =>
      tellClient(inside, {
        subject: `Hosting for ${site.name} ${ends}`,
        paragraphs: [
          `The hosting contract for ${site.name} ${ends}. Doors and fobs work as usual either way.`,
          site.clientId === row.clientId
            ? 'You can renew it in the shop.'
            : "The site's owner or the company that bought it can renew it in the shop. Agree between you which will.",
        ],
        action: { label: 'See the contract', path: `/management/hosting-contract/${hostingContractId}` },
      }),
    )
  }
}
