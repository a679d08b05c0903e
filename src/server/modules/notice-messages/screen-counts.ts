import { type SQL, sql } from 'drizzle-orm'
import { OFFLINE_AFTER_MS } from '#domain/notice-boards/player-link.ts'
import { addMs } from '#platform/clock.ts'

const MOST_NAMED = 8

const SCREENS = sql`screen join notice_board using (digital_notice_board_id)
  where notice_board.site_id = notice_emergency.site_id`

/** For a query on `notice_emergency`. Only a screen's own word counts, and only while it is online. */
export function screenCounts(now: string): {
  screenCount: SQL<number>
  showingCount: SQL<number>
  lackingScreens: SQL<string[]>
} {
  const isShowing = sql`screen.is_connected and screen.last_seen_at > ${addMs(now, -OFFLINE_AFTER_MS)}
    and screen.showing @> jsonb_build_object('isEmergency', true, 'title', notice_emergency.title)`
  return {
    screenCount: sql`(select count(*)::int from ${SCREENS})`,
    showingCount: sql`(select count(*)::int from ${SCREENS} and ${isShowing})`,
    lackingScreens: sql`array(select screen.name || ' (' || notice_board.name || ')' from ${SCREENS}
      and (${isShowing}) is not true
      order by natural_key(notice_board.name), natural_key(screen.name) limit ${MOST_NAMED})`,
  }
}
