import { sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { FailureRate, rmaApi } from '#contracts/rmas.ts'
import { NOT_FAILURES } from '#domain/hardware/rma-flow.ts'
import { textArray } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { searchIn } from '#platform/records/list.ts'

export async function listFailureRates(
  db: Db,
  { by, deviceType, query, sort, page, per_page }: ParsedInputOf<typeof rmaApi.failureRates>,
): Promise<Page<FailureRate>> {
  const batch = by === 'batch' ? sql`udn_batch_id` : sql`null::uuid`
  const search = searchIn(query, sql`rates.device_type`, sql`'Batch ' || batch_number`) ?? sql`true`
  const order = sql.raw(
    `${sort.endsWith('rate') ? 'rate' : 'dispatched'} ${sort.startsWith('-') ? 'desc' : 'asc'}`,
  )
  const { rows } = await db.execute<FailureRate>(sql`
    with returned as (
      select udn, (array_agg(fault order by rma_number desc)
        filter (where fault <> all(${textArray(NOT_FAILURES)})))[1] as fault
      from rma where status <> 'cancelled' group by udn),
    rates as (
      select device_type, ${batch} as udn_batch_id, count(*)::int as dispatched, count(returned.udn)::int as returned,
        count(fault)::int as failed, mode() within group (order by fault) as fault
      from udn_device left join returned using (udn)
      where dispatched_at is not null and ${deviceType ? sql`device_type = ${deviceType}` : sql`true`}
      group by 1, 2)
    select rates.device_type as "deviceType", udn_batch_id as "udnBatchId", batch_number as "batchNumber",
      dispatched, returned, failed, failed::float8 / dispatched as rate, fault as "commonestFault"
    from rates left join udn_batch using (udn_batch_id)
    where ${search}
    order by ${order}, dispatched desc, rates.device_type, batch_number`)
  return { datums: rows.slice((page - 1) * per_page, page * per_page), totalCount: rows.length }
}
