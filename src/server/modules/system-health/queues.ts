import { type SQL, sql } from 'drizzle-orm'
import type { Queue } from '#contracts/system-health.ts'
import { asInstant } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import type { Job } from '#platform/jobs/job.ts'
import type { Platform } from '#platform/platform.ts'
import { query } from './query.ts'

function jobsOf({ manifests }: Platform): Job[] {
  return manifests.flatMap((manifest) => manifest.jobs ?? [])
}

/**
 * The queues, each with its last success. Finished jobs move to an archive after twelve hours, which is searched only
 * for a schedule that has not run since.
 */
function known(jobs: readonly Job[]): SQL {
  const listed = JSON.stringify(jobs.map(({ name, cron }) => ({ name, cron })))
  const lastIn = (table: string): SQL =>
    sql`(select max(completed_on) from ${sql.raw(table)} done where done.name = listed.name and state = 'completed')`
  return sql`known as materialized (
    select name, cron,
      coalesce(${lastIn('pgboss.job')}, case when cron is not null then ${lastIn('pgboss.archive')} end) as succeeded_on
    from json_to_recordset(${listed}) as listed(name text, cron text)
  )`
}

const HAS_FAILED = sql`state = 'failed' and (cron is null or succeeded_on is null or completed_on > succeeded_on)`

/** The queue keeps the database's time. */
export function readQueues(platform: Platform): Promise<Queue[]> {
  const isDue = sql`state < 'active' and start_after <= now()`
  const counting = (condition: SQL): SQL => sql`count(*) filter (where ${condition})::int`
  return query(
    platform,
    sql`
    with ${known(jobsOf(platform))}
    select known.name, cron, ${counting(isDue)} as waiting,
      ${counting(sql`state < 'active' and start_after > now()`)} as deferred,
      ${counting(sql`state = 'active'`)} as running, ${counting(HAS_FAILED)} as failed,
      coalesce(extract(epoch from now() - min(start_after) filter (where ${isDue})), 0)::int as "longestWaitSeconds",
      ${asInstant(sql`max(completed_on) filter (where ${HAS_FAILED})`)} as "lastFailedAt",
      ${asInstant(sql`succeeded_on`)} as "lastSucceededAt"
    from known left join pgboss.job on job.name = known.name and state <> 'completed'
    group by known.name, cron, succeeded_on order by known.name`,
  )
}

/** As the queue's own `retry` and `cancel` would, but in the same transaction as the audit entry. */
const OUTCOMES = {
  retry: sql`state = 'retry', retry_limit = retry_limit + 1, start_after = now(), completed_on = null`,
  discard: sql`state = 'cancelled'`,
}

export function settleFailedJobs(
  { platform, actor }: WaitingContext,
  queue: string,
  action: keyof typeof OUTCOMES,
): Promise<{ count: number }> {
  const job = jobsOf(platform).find(({ name }) => name === queue)
  if (!job) throw notFound('queue')
  return platform.transactions.acrossClients('staff', async (work) => {
    const { rowCount } = await work.db.execute(sql`
      with ${known([job])}
      update pgboss.job set ${OUTCOMES[action]} from known where job.name = known.name and ${HAS_FAILED}`)
    const count = rowCount ?? 0
    if (count > 0) {
      await work.withinClient(actor.homeClientId, actor, async (home) => {
        home.audit({ entity: 'job_queue', action, recordId: null, label: queue, after: { jobs: count } })
      })
    }
    return { count }
  })
}
