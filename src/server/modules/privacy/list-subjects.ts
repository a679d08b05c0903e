import { sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { dataSubjectApi } from '#contracts/privacy.ts'
import { ofPersonsHome } from '#modules/people/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { searchIn } from '#platform/records/list.ts'

type List = typeof dataSubjectApi.list
type Row = OutputOf<List>['datums'][number]

/** The history of access keeps the last name of someone who was deleted, or who went with a site. */
const EVERYONE = sql`(
  select person_id, name, email, null::timestamptz as left_at from person
  union all (
    select distinct on (person_id) person_id, details ->> 'name', null, until from access_version
    where table_name = 'person' and details is not null
      and not exists (select from person where person.person_id = access_version.person_id)
      and not exists (select from erasure where erasure.person_id = access_version.person_id and finished_at is null)
    order by person_id, until desc)
) everyone`

export async function listSubjects({ db }: ClientWork, query: ParsedInputOf<List>): Promise<OutputOf<List>> {
  const matching = sql`${EVERYONE} where ${searchIn(query.query, sql`name`, sql`email`) ?? sql`true`}`
  const direction = sql.raw(query.sort.startsWith('-') ? 'desc' : 'asc')
  const order = sql`order by lower(name) ${direction}, person_id`
  const { rows } = await db.execute<Row>(sql`
    select person_id as "personId", name, email, to_json(left_at) as "leftAt",
      (select ${ofPersonsHome('full_name')} from person where person.person_id = page.person_id) as "homeName"
    from (select * from ${matching} ${order} limit ${query.per_page} offset ${(query.page - 1) * query.per_page}) page
    ${order}`)
  const counted = await db.execute<{ totalCount: number }>(
    sql`select count(*)::int as "totalCount" from ${matching}`,
  )
  return {
    datums: rows.map((row) => ({ ...row, leftAt: row.leftAt && new Date(row.leftAt).toISOString() })),
    ...only(counted.rows),
  }
}
