import { type SQL, sql } from 'drizzle-orm'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import type { LockdownPlace, lockdownApi } from '#contracts/lockdowns.ts'
import { PASSES_LOCKDOWN } from '#modules/access/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { findPlace } from './places.ts'

type Impact = OutputOf<typeof lockdownApi.impact>

/** An end with no time of day includes that whole day. */
function isValidNow(table: SQL): SQL {
  return sql`coalesce(${table}.valid_from <= local_now collate "C", true)
    and coalesce(left(${table}.valid_to || 'T24:00', 16) > local_now collate "C", true)`
}

/**
 * Someone is shut out if they lose a door that a working fob of theirs opens; but not, where residents may go home,
 * if their way home is among these doors. Hidden people are counted too, as nobody is named.
 */
export async function countImpact(work: ClientWork, given: LockdownPlace): Promise<Impact> {
  const { siteId, doorId } = await findPlace(work, given)
  const { rows } = await work.wholeClient(({ db }) =>
    db.execute<Impact>(sql`
      with doors as (
        select door_id, to_char(${work.now}::timestamptz at time zone site.time_zone, 'YYYY-MM-DD"T"HH24:MI') as local_now
        from door join area site on site.area_id = door.site_id
        where coalesce(door_id = ${doorId}::uuid, door.site_id = ${siteId}::uuid, true)
      ), ways as (
        select coalesce(fob.person_id, fob_id) as holder_id, bool_or(${PASSES_LOCKDOWN}) as passes,
          bool_or(fob_reach.area_id is not null) as is_way_home
        from fob_reach join doors using (door_id) join fob using (fob_id)
        left join person on person.person_id = fob.person_id,
        lateral (select coalesce(fob.relationship_id, person.relationship_id)) marked(relationship_id)
        where fob.status in ('live', 'suspicious') and ${isValidNow(sql`fob`)} and ${isValidNow(sql`person`)}
          and (marked.relationship_id is null
            or relationship_terms(marked.relationship_id)::jsonb -> controller_id::text is not null)
        group by 1, door_id
      ), shut_out as (
        select bool_or(is_way_home) as is_resident from ways group by holder_id having not bool_and(passes)
      )
      select (select count(*)::int from doors) as "doorCount", count(*)::int as "shutOutCount",
        count(*) filter (where not is_resident)::int as "shutOutIfResidentsGoHomeCount"
      from shut_out`),
  )
  return only(rows)
}
