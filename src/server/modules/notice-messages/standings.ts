import { sql } from 'drizzle-orm'
import type { NoticeState } from '#contracts/notice-messages.ts'
import { standingAt } from '#domain/notice-boards/showing.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { uuidArray } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { MessageRow } from './message-store.ts'
import { loadPlaces, type Place, REACH } from './places.ts'

type Timed = Pick<MessageRow, 'noticeMessageId' | 'validFrom' | 'validTo' | 'periods'>

interface Standing {
  state: NoticeState
  places: Place[]
  boardCount: number
}

/** Where these messages are, and what they are doing on each board's own clock. It returns how to ask for each. */
export async function loadStandings(
  work: ClientWork,
  rows: readonly Timed[],
): Promise<(row: Timed) => Standing> {
  const ids = rows.map((it) => it.noticeMessageId)
  const placesById = await loadPlaces(work, ids)
  const reaches = await work.db.execute<{ id: string; boardCount: number; timeZones: string[] }>(sql`
    select reach.notice_message_id as id, count(*)::int as "boardCount",
      array_agg(distinct site.time_zone) as "timeZones"
    from ${REACH} join area site on site.area_id = reach.site_id
    where reach.notice_message_id = any(${uuidArray(ids)}) group by 1`)
  const reachById = new Map(reaches.rows.map((it) => [it.id, it]))
  const nowMs = Date.parse(work.now)

  return (row) => {
    const places = placesById.get(row.noticeMessageId) ?? []
    const { boardCount = 0, timeZones = [DEFAULT_TIME_ZONE] } = reachById.get(row.noticeMessageId) ?? {}
    const timings = timeZones.map((timeZone) => standingAt(row, timeZone, nowMs))
    if (places.length === 0) return { state: 'unpublished', places, boardCount }
    if (timings.every((it) => it === 'ended')) return { state: 'ended', places, boardCount }
    return {
      state: boardCount > 0 && timings.includes('showing') ? 'showing' : 'scheduled',
      places,
      boardCount,
    }
  }
}
