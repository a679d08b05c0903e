import { and, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { type FobDifference, restoreApi } from '#contracts/recovery.ts'
import { FOB_CHANGES, type FobChange } from '#domain/access/compare-lists.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { searchIn } from '#platform/records/list.ts'

/** For a query on `list_difference` as `difference`. One that is added again has a new id, and is known by its keycode. */
export const SETTLED = sql`case
  when difference.fob_id in (select fob_id from held_block)
    or (difference.client_id, held_as) in (
      select client_id, unnest(array[keycode, number_plate]) from held_block) then 'blocked'
  when 'taken-off' = any(changes) and exists (
    select from fob again join access_entry entry using (fob_id)
    where again.client_id = difference.client_id and (again.keycode = held_as or again.number_plate = held_as or again.fob_id = difference.fob_id)
      and entry.controller_id = difference.controller_id and entry.rules is not null) then 'added-again' end`

const AT_SITES = sql`(
  select difference.client_id, difference.site_id, fob_id, effect, min(held_as) as held_as,
    array_agg(distinct controller.name) as controller_names, array_agg(distinct change) as changes,
    case when bool_and(settled is not null) then max(settled) end as settled
  from (select *, ${SETTLED} as settled from list_difference difference offset 0) difference
  join controller using (controller_id), unnest(changes) change
  group by 1, 2, 3, 4) found
  join client using (client_id) join area on area.area_id = found.site_id
  left join fob using (fob_id) left join person on person.person_id = fob.person_id`

type Row = Omit<FobDifference, 'changes'> & { changes: FobChange[] }

export function listDifferences(
  { platform }: WaitingContext,
  { query, effect, sort, page, per_page }: ParsedInputOf<typeof restoreApi.fobs>,
): Promise<Page<FobDifference>> {
  const searched = sql`client.name, area.name, fob.name, fob.keycode, held_as, person.name`
  const matching = sql`${AT_SITES} where ${and(sql`true`, searchIn(query, searched), effect && sql`effect = ${effect}`)}`
  const keys = [
    'natural_key(client.name)',
    'natural_key(area.name)',
    'natural_key(coalesce(fob.name, held_as))',
    'key',
  ]
  const order = sql.raw(keys.map((key) => `${key} ${sort.startsWith('-') ? 'desc' : 'asc'}`).join(', '))

  return platform.transactions.readAcrossClients('recovery', async (db) => {
    const { rows } = await db.execute<Row>(sql`
      select concat_ws(' ', found.site_id, fob_id, effect) as key, fob_id as "fobId", found.client_id as "clientId",
        client.name as "clientName", area.name as "siteName", effect, changes, fob.name as "fobName", fob.status,
        person.name as "personName", coalesce(fob.keycode, fob.number_plate, held_as) as identifier,
        controller_names as "controllerNames", settled
      from ${matching} order by ${order} limit ${per_page} offset ${(page - 1) * per_page}`)
    const counted = await db.execute<{ count: number }>(sql`select count(*)::int from ${matching}`)
    return {
      datums: rows.map((row) => ({ ...row, changes: row.changes.map((it) => FOB_CHANGES[it].label) })),
      totalCount: counted.rows[0]?.count ?? 0,
    }
  })
}

const EFFECT_WORDS = { regain: 'Would regain access', lose: 'Would lose access', alter: 'Would change' }
const SETTLED_WORDS = { blocked: 'Blocked', 'added-again': 'Added again' }

export const exportDifferences = handleWaitingExport(restoreApi.fobs, listDifferences, {
  title: 'Fobs that a restore would change',
  entity: 'restoration',
  columns: {
    Client: (it) => it.clientName,
    Site: (it) => it.siteName,
    Fob: (it) => it.fobName,
    'Keycode or number plate': (it) => it.identifier,
    Holder: (it) => it.personName,
    Effect: (it) => EFFECT_WORDS[it.effect],
    Why: (it) => it.changes.join('. '),
    Controllers: (it) => it.controllerNames.join(', '),
    'Since the restore': (it) => it.settled && SETTLED_WORDS[it.settled],
  },
})
