import { alertLogApi, FIRING_STATE_LABELS } from '#contracts/alert-log.ts'
import { alertPersonApi } from '#contracts/alert-people.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { CHANNEL_LABELS, MESSAGE_STATE_LABELS } from '#contracts/messages.ts'
import { ALARM_PRIORITY } from '#domain/events/event-types.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleExport, handleWaitingExport } from '#platform/records/export-list.ts'
import { listDeliveries, listFirings } from './read-log.ts'
import { listPeople } from './read-people.ts'
import { listTriggers } from './read-triggers.ts'

const kindOf = (it: { alarmPriority: number }): string =>
  it.alarmPriority === ALARM_PRIORITY.alarm ? 'Alarm' : 'Alert'

export const exportHandlers = [
  handleExport(alertTriggerApi.list, listTriggers, {
    title: 'Alert triggers',
    entity: 'alert_trigger',
    columns: {
      Name: (it) => it.name,
      On: (it) => it.enabled,
      Rule: (it) => it.sentence,
      Raises: kindOf,
      'Wait minutes': (it) => it.waitMinutes,
      Tells: (it) => it.people.map(({ name }) => name).join('; '),
      'Last fired': (it) => it.lastFiredAt && formatInstant(it.lastFiredAt),
    },
  }),
  handleExport(alertPersonApi.list, listPeople, {
    title: 'Alert people',
    entity: 'alert_person',
    columns: {
      Name: (it) => it.name,
      'E-mail': (it) => it.email,
      Mobile: (it) => it.mobile && formatPhoneNumber(it.mobile),
      'Texts only for alarms': (it) => it.textsOnlyAlarms,
      Browsers: (it) => it.browsers.length,
      'On call': (it) => it.timeProfileName,
      Site: (it) => it.siteName,
    },
  }),
  handleExport(alertLogApi.firings, listFirings, {
    title: 'Triggered',
    entity: 'alert_trigger',
    columns: {
      Time: (it) => formatInstant(it.dateTime, it.timeZone),
      Received: (it) => formatInstant(it.receivedAt, it.timeZone),
      Event: (it) => it.headline,
      Place: (it) => it.placeName,
      Site: (it) => it.siteName,
      Trigger: (it) => it.triggerName,
      Priority: kindOf,
      Outcome: (it) => FIRING_STATE_LABELS[it.state],
      Fired: (it) => it.firedAt && formatInstant(it.firedAt, it.timeZone),
      'People on call': (it) => it.toldCount,
    },
  }),
  handleWaitingExport(alertLogApi.deliveries, listDeliveries, {
    title: 'Delivery log',
    entity: 'alert_person',
    columns: {
      Written: (it) => formatInstant(it.createdAt),
      'Alert person': (it) => it.alertPersonName,
      Channel: (it) => CHANNEL_LABELS[it.channel],
      To: (it) => it.recipient,
      Subject: (it) => it.subject,
      Events: (it) => it.eventCount,
      State: (it) => MESSAGE_STATE_LABELS[it.state],
      Problem: (it) => it.lastError,
      Sent: (it) => it.sentAt && formatInstant(it.sentAt),
    },
  }),
]
