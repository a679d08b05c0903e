import { sql } from 'drizzle-orm'
import { alarmRaiser, copyDetector } from '#modules/alarms/index.ts'
import { consumeChunk } from '#modules/events/index.ts'
import type { Platform } from '#platform/platform.ts'

/** What invented history raised was seen to at the time, apart from the last two days' alerts. */
export async function answerOldAlarms({ transactions }: Platform, clientId: string): Promise<void> {
  await transactions.asSystem(clientId, async (work) => {
    for (const consumer of [alarmRaiser, copyDetector])
      for (let hasMore = true; hasMore; ) hasMore = await consumeChunk(work, consumer)
    await work.db.execute(sql`
      update event_alarm
      set raised_at = date_time, acknowledged_at = least(date_time + interval '7 minutes', ${work.now}),
        acknowledged_by = 'The duty officer',
        note = case when alarm_priority = 20 then 'Checked on site. The door is secure.' end
      where acknowledged_at is null and raised_at > date_time + interval '1 minute'
        and (alarm_priority = 20 or date_time < ${work.now}::timestamptz - interval '2 days')`)
  })
}
