import { type DoorEvent, eventApi } from '#contracts/events.ts'
import { REASON_LABELS } from '#domain/access/rules.ts'
import { EVENT_TYPE_LABELS } from '#domain/events/event-types.ts'
import { DIRECTION_LABELS } from '#domain/hardware/wiring-words.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleExport } from '#platform/records/export-list.ts'
import type { Cell } from '#platform/spreadsheets/write-table.ts'
import { listUncounted } from './read-events.ts'

export const EVENT_COLUMNS: Record<string, (row: DoorEvent) => Cell> = {
  'Local time': (it) => formatInstant(it.dateTime, it.timeZone),
  UTC: (it) => it.dateTime,
  Received: (it) => it.receivedAt,
  Event: (it) => EVENT_TYPE_LABELS[it.eventType],
  Result: (it) => it.reason && REASON_LABELS[it.reason],
  Door: (it) => it.doorName,
  Direction: (it) => it.direction && DIRECTION_LABELS[it.direction],
  Area: (it) => it.areaName,
  Controller: (it) => it.controllerName,
  Device: (it) => it.deviceName,
  Person: (it) => it.personName ?? (it.invitationName && `Guest: ${it.invitationName}`),
  Home: (it) => it.homeName,
  Fob: (it) => it.fobName,
  Presented: (it) => it.keycode ?? it.numberPlate,
  Note: (it) => it.note,
}

export const exportEvents = handleExport(eventApi.list, listUncounted, {
  title: 'Events',
  entity: 'event',
  columns: EVENT_COLUMNS,
})
