import { sql } from 'drizzle-orm'
import { ofOwnEvents, ofTracedEvents } from '#modules/events/index.ts'
import { type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  event_alarm: {
    readWith: 'EVENT_READ',
    label: 'Alarms',
    rows: (subject) => sql`(fob_id is not null and ${ofOwnEvents(subject)})`,
    traces: (subject) => sql`(fob_id is not null and ${ofTracedEvents(subject)})`,
    clears: 'fob_id = null, note = null',
    mentions: ['note'],
    shown: { When: 'date_time', Acknowledged: 'acknowledged_at', Note: 'note' },
  },
}
