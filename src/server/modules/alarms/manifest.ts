import { alarmApi as api, eventAlarmUpdated } from '#contracts/alarms.ts'
import { ALARM_PRIORITY, EVENT_TYPE_LABELS } from '#domain/events/event-types.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { startConsumer } from '#modules/events/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { eventAlarm } from '#schema/alarms.ts'
import { acknowledgeAlarms } from './acknowledge.ts'
import { personalData } from './personal-data.ts'
import { alarmRaiser } from './raise.ts'
import { listAlarms, readAlarm, readOutstanding } from './read-alarms.ts'
import { copyDetector } from './suspected-copies.ts'

export const alarmsManifest: Manifest = {
  name: 'alarms',
  personalData,
  expiring: [{ kind: 'events', table: eventAlarm, at: eventAlarm.dateTime, what: 'Alarms and alerts' }],
  transfer: staying('event_alarm'),
  handlers: [
    handle(api.list, listAlarms),
    handle(api.outstanding, readOutstanding),
    handle(api.get, readAlarm),
    handle(api.acknowledge, async (context, { eventAlarmId, note }) => {
      await readAlarm(context, { eventAlarmId })
      await acknowledgeAlarms(context, { eventAlarmIds: [eventAlarmId], note })
      return readAlarm(context, { eventAlarmId })
    }),
    handle(api.acknowledgeMany, acknowledgeAlarms),
    handleExport(api.list, listAlarms, {
      title: 'Alarms and alerts',
      entity: 'event_alarm',
      columns: {
        'Local time': ({ event }) => formatInstant(event.dateTime, event.timeZone),
        Priority: (it) => (it.alarmPriority === ALARM_PRIORITY.alarm ? 'Alarm' : 'Alert'),
        Event: ({ event }) => EVENT_TYPE_LABELS[event.eventType],
        Cause: (it) => it.cause,
        Door: ({ event }) => event.doorName,
        Area: ({ event }) => event.areaName,
        Controller: ({ event }) => event.controllerName,
        Person: ({ event }) => event.personName,
        Fob: ({ event }) => event.fobName,
        Acknowledged: ({ acknowledgedDateTime: at, event }) => at && formatInstant(at, event.timeZone),
        By: (it) => it.acknowledgedBy,
        Note: (it) => it.note,
      },
    }),
  ],
  feeds: [eventAlarmUpdated],
  async start(platform) {
    const stops = [await startConsumer(platform, alarmRaiser), await startConsumer(platform, copyDetector)]
    return async () => {
      for (const stop of stops) await stop()
    }
  },
}
