import { sql } from 'drizzle-orm'
import type { ReportWarning } from '#contracts/reports.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { asInstant } from '#platform/database/columns.ts'
import { executePlanned } from '#platform/database/planned.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { event } from '#schema/by-hand/event.ts'
import { type Coverage, isCovered } from './coverage.ts'

/** A board whose battery is flat may stamp every event wrongly, and one warning says as much as a million. */
const MOST_EXAMINED = 1000

type Mishap = {
  kind: 'events-lost' | 'unreadable' | 'clock-set' | 'clock-wrong'
  name: string
  timeZone: string
  first: string
  last: string
  note: string | null
}

const SENTENCES: Record<Mishap['kind'], (name: string, when: string, note: string) => string> = {
  'events-lost': (name, when, note) => `${name} lost events, as it reported ${when}${note}.`,
  unreadable: (name, when) => `${name} sent something that could not be understood ${when}.`,
  'clock-set': (name, when, note) =>
    `${name} had its clock put right ${when}${note}, so earlier times may be wrong.`,
  'clock-wrong': (name, when) =>
    `${name} sent events with impossible times ${when}. They are shown at the times that they arrived.`,
}

/** What a period's own events say went wrong, once for each controller and kind. */
export async function mishapWarnings({ db }: ClientWork, coverage: Coverage): Promise<ReportWarning[]> {
  const { from, to } = coverage
  const latest = (kind: Mishap['kind'], condition: ReturnType<typeof sql>) => sql`(
    select ${sql.raw(`'${kind}'`)} as kind, controller_id, controller_name, site_id, time_zone, date_time, details ->> 'note' as note
    from event where ${isCovered(coverage, event)} and date_time >= ${from} and ${condition}
    order by date_time desc limit ${sql.raw(String(MOST_EXAMINED))})`
  // A loss is noticed afterwards, and may reach back to the last read that had been received before it.
  const reachesBack = sql`(date_time < ${to} or not exists (
    select from event read where read.controller_id = event.controller_id and read.granted is not null
      and read.date_time >= ${to} and read.date_time <= event.date_time and read.event_id < event.event_id))`

  const mishaps = await executePlanned<Mishap>(
    db,
    sql`
    select kind, max(controller_name) || coalesce(' at ' || (select name from area where area_id = mishap.site_id), '') as name,
      max(time_zone) as "timeZone", ${asInstant(sql`min(date_time)`)} as first, ${asInstant(sql`max(date_time)`)} as last,
      (array_agg(note order by date_time desc))[1] as note
    from (
      ${latest('events-lost', sql`event_type = 'events-lost' and ${reachesBack}`)}
      union all ${latest('unreadable', sql`event_type = 'unreadable' and date_time < ${to}`)}
      union all ${latest('clock-set', sql`event_type = 'clock-set' and details ->> 'note' is not null and date_time < ${addMs(to, DAY_MS)}`)}
      union all ${latest('clock-wrong', sql`clock_wrong and date_time < ${to}`)}
    ) mishap
    group by kind, controller_id, site_id order by last desc, name`,
  )
  return mishaps.map(({ kind, name, timeZone, first, last, note }) => {
    const [start, end] = [formatInstant(first, timeZone), formatInstant(last, timeZone)]
    const when = start === end ? `at ${end}` : `between ${start} and ${end}`
    return {
      kind: kind.startsWith('clock') ? 'wrong-clock' : 'missing-events',
      message: SENTENCES[kind](name, when, note ? ` (${note})` : ''),
    }
  })
}
