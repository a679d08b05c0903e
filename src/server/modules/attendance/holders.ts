import { sql } from 'drizzle-orm'
import type { AttendanceRow } from '#contracts/attendance.ts'
import { uuidArray } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { searchIn } from '#platform/records/list.ts'

export const UNNAMED = 'Someone whose record has been deleted'

/** A person, or a fob that had no holder. */
export type Holder = Pick<AttendanceRow, 'personId' | 'fobId' | 'name' | 'department' | 'company'> & {
  holderId: string
  sortName: string
}

/**
 * Names those whose reads the caller can see, as their events do, whatever site owns them. Someone who has left
 * must still be paid, so one who has been deleted keeps the name in their last event.
 */
export async function loadHolders(
  work: ClientWork,
  holderIds: readonly string[],
  query?: string,
): Promise<Holder[]> {
  const { rows } = await work.wholeClient(({ db }) =>
    db.execute<Holder>(sql`
      select id as "holderId", case when not is_fob then id end as "personId", case when is_fob then id end as "fobId",
        name, fold(coalesce(surname || ' ' || first_name, name)) as "sortName", department, company
      from (
        select id, surname, first_name, department, company,
          case when person.person_id is not null then false
            else coalesce(fob.fob_id, (select fob_id from event where fob_id = id limit 1)) is not null end as is_fob,
          coalesce(person.name, 'Fob ' || fob.name,
            (select details ->> 'personName' from event where person_id = id order by date_time desc limit 1),
            (select 'Fob ' || (details ->> 'fobName') from event where fob_id = id order by date_time desc limit 1),
            (select details ->> 'name' from attendance_correction where coalesce(person_id, fob_id) = id limit 1),
            ${UNNAMED}) as name
        from unnest(${uuidArray(holderIds)}) id left join person on person.person_id = id left join fob on fob.fob_id = id
      ) holder
      where ${searchIn(query, sql`name`, sql`department`, sql`company`) ?? sql`true`}`),
  )
  return rows
}
