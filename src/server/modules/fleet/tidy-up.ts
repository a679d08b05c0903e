import { lt, sql } from 'drizzle-orm'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { job } from '#platform/jobs/job.ts'
import { command } from '#schema/fleet.ts'
import { controller } from '#schema/hardware.ts'
import { forgetOldSignals } from './health/signal-history.ts'

/** An unlock's event takes the user's name from its command, and may be slow to arrive. */
const KEEP_COMMANDS_MS = 30 * DAY_MS

export const tidyFleet = job({
  name: 'tidy-fleet',
  cron: '37 3 * * *',
  async run(platform) {
    await platform.transactions.acrossClients('scheduled-job', forgetOldSignals)
    const controllers = await platform.transactions.acrossClients('scheduled-job', async ({ db, now }) => {
      await db.delete(command).where(lt(command.expiresAt, addMs(now, -KEEP_COMMANDS_MS)))
      // A report that raced its device's deletion.
      await db.execute(
        sql`delete from device_state held where not exists (select from device where device_id = held.device_id)`,
      )
      return db
        .select({ controllerId: controller.controllerId, clientId: controller.clientId })
        .from(controller)
    })
    for (const { controllerId, clientId } of controllers) {
      await platform.transactions.asSystem(clientId, (work) => tidyList(work, controllerId))
    }
  },
})

async function tidyList({ db }: ClientWork, controllerId: string): Promise<void> {
  // Nobody can ask after a deleted fob. An agent that goes back to an old list fails its checksum.
  await db.execute(sql`
    delete from access_entry entry
    where controller_id = ${controllerId} and rules is null
      and revision <= (select confirmed_revision from controller_state where controller_id = ${controllerId})
      and not exists (select from fob where fob_id = entry.fob_id)`)
  // A confirmation is kept only while it says when some entry was confirmed.
  await db.execute(sql`
    delete from list_confirmation using (
      select revision as confirmed, lag(revision, 1, 0) over (order by revision) as previous
      from list_confirmation where controller_id = ${controllerId}
    ) spans
    where controller_id = ${controllerId} and revision = confirmed and not exists (
      select from access_entry entry
      where entry.controller_id = ${controllerId} and entry.revision > previous and entry.revision <= confirmed)`)
}
