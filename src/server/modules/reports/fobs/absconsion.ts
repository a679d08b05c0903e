import { type SQL, sql } from 'drizzle-orm'
import { ABSENCE_LABELS, absconsionReportApi, type ReportedRead } from '#contracts/fob-reports.ts'
import { amountOf } from '#domain/words.ts'
import { validityStateAt } from '#modules/credentials/index.ts'
import { validityStateOf } from '#modules/people/index.ts'
import { addMs, HOUR_MS } from '#platform/clock.ts'
import { asInstant } from '#platform/database/columns.ts'
import { person } from '#schema/people.ts'
import { FOB_COLUMNS, READ_COLUMNS, REPORTED_READ, withFobs } from './describe.ts'
import { column, type Found, fobReport, sortName } from './fob-report.ts'
import {
  belongsAt,
  FOBS,
  FOBS_ZONE,
  isActivated,
  isAskedFor,
  isReadAt,
  letsIn,
  searchFobs,
} from './search.ts'

interface Absent extends Found {
  absence: keyof typeof ABSENCE_LABELS
  since: string
  lastRead: ReportedRead | null
}

/** Each holder costs a look into every month of events. */
const FOBS_IN_SLICE = 400

const isNotMuster = (table: 'door' | 'event'): SQL =>
  sql`not exists (select from muster_point where muster_point.door_id = ${sql.identifier(table)}.door_id)`

export const absconsionReport = fobReport(absconsionReportApi, {
  async find(reader, query, { now, fobCount }) {
    const { hours, siteId } = query
    const cutOff = addMs(now, -hours * HOUR_MS)
    const isEntryOnly = (id: SQL): SQL => sql`${id} in (
      select site_id from door where ${isReadAt(siteId)} and ${isNotMuster('door')} group by site_id having not bool_or(reads_out))`
    // A refusal, or a read at a muster point, took nobody through a door.
    // A person's reads are their own, whichever fob they then held.
    const passages = (whose: SQL): SQL => sql`(
      select * from event where ${whose} and granted and ${isReadAt(siteId)} and ${isNotMuster('event')}
      order by date_time desc limit 2)`

    // Someone whose fob is lost, stolen or expired is still watched for, as they may be shut out.
    const found = await searchFobs<Absent>(
      reader,
      fobCount,
      (isInSlice) => sql`
        with watched as materialized (
          select distinct on (coalesce(fob.person_id, fob.fob_id))
            fob.fob_id, fob.person_id,
            bool_or(${isActivated(letsIn(isEntryOnly))}) over holder as is_entry_only,
            min((select min(date_added) from activation where activation.fob_id = fob.fob_id or activation.person_id = fob.person_id))
              over holder as activated_at
          from ${FOBS}
          where (${isInSlice(sql`fob.person_id`)} or fob.person_id is null and ${isInSlice(sql`fob.fob_id`)})
            and case when fob.person_id is null
              then fob.status in ('live', 'suspicious') and ${validityStateAt(now, FOBS_ZONE)} = 'current'
              else fob.status <> 'disabled' and ${validityStateOf(person, now, FOBS_ZONE)} = 'current' end
            and ${isActivated()} and ${belongsAt(siteId)} and ${isAskedFor(query)}
          window holder as (partition by coalesce(fob.person_id, fob.fob_id))
          order by coalesce(fob.person_id, fob.fob_id), fob.status in ('lost', 'stolen'), fob.name
        )
        select shown.*, absence, ${asInstant(sql`since`)} as since, last.read as "lastRead"
        from watched
        left join lateral (
          select fob_id, date_time, direction, site_id, ${REPORTED_READ} as read from (
            ${passages(sql`event.person_id = watched.person_id`)}
            union all ${passages(sql`watched.person_id is null and event.fob_id = watched.fob_id`)}
          ) event order by date_time desc, event_id desc limit 1
        ) last on true,
        lateral (select coalesce(last.date_time, activated_at) as since, case
          when last.date_time is null then case when is_entry_only then 'never' end
          when last.direction = 'out' then 'out'
          when ${isEntryOnly(sql`last.site_id`)} then 'unseen' end as absence) verdict,
        lateral (
          select fob.fob_id as "fobId", ${sortName(query)} as name from ${FOBS}
          where fob.fob_id = watched.fob_id or fob.fob_id = last.fob_id and fob.person_id = watched.person_id
          order by fob.fob_id = watched.fob_id limit 1) shown
        where absence is not null and since <= ${cutOff}`,
      FOBS_IN_SLICE,
    )

    const length = amountOf(hours, 'hour')
    const who = amountOf(found.length, 'person has', 'people have')
    return {
      found,
      rank: (it: Absent) => Date.parse(it.since),
      totals: {
        headline: `${found.length > 0 ? who : 'Nobody has'} been away or unseen for ${length}`,
        chart: null,
      },
      facts: [
        [
          'Lists',
          `Whoever went out and has not come in for ${length}; on an entry-only site, whoever has no read for that long`,
        ],
      ],
      span: {
        from: found.reduce(
          (from, { lastRead }) => (lastRead && lastRead.dateTime < from ? lastRead.dateTime : from),
          cutOff,
        ),
        to: now,
      },
      describe: async (work, some: Absent[]) =>
        (await withFobs(work, some)).map(([{ absence, since, lastRead }, fob]) => ({
          ...fob,
          absence,
          since,
          lastRead,
          hoursAway: Math.floor((Date.parse(now) - Date.parse(since)) / HOUR_MS),
        })),
    }
  },
  columns: [
    ...FOB_COLUMNS,
    column('Why listed', 17, (it) => ABSENCE_LABELS[it.absence]),
    ...READ_COLUMNS,
    column('Hours', 7, (it) => it.hoursAway),
  ],
})
