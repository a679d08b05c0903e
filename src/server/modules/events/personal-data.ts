import { sql } from 'drizzle-orm'
import { REASON_LABELS } from '#domain/access/rules.ts'
import { EVENT_TYPE_LABELS } from '#domain/events/event-types.ts'
import { textArray } from '#platform/database/columns.ts'
import {
  type Condition,
  impersonal,
  isAmong,
  labelled,
  ofFobs,
  ofPerson,
  ofUnheldFobs,
  type PersonalPart,
} from '#platform/records/personal-part.ts'

/** Reads of their fobs while nobody held them or the server did not know them, and their guests' visits. */
const traces: Condition = (subject) => sql`(${ofUnheldFobs(subject)}
  or ${isAmong('door_unlock_invitation_id', subject.invitationIds)}
  or (fob_id is null and coalesce(details ->> 'keycode', details ->> 'numberPlate')
    = any(${textArray([...subject.keycodes, ...subject.numberPlates])})))`

const eventsWhere =
  (condition: Condition): Condition =>
  (subject) =>
    sql`event_id in (select event_id from event where client_id = ${subject.clientId} and ${condition(subject)})`

/** For rows that hang on an event. */
export const ofOwnEvents = eventsWhere(ofPerson)
export const ofTracedEvents = eventsWhere(traces)

export const personalData: PersonalPart = {
  // That a door opened is the building's history, and stays. Nothing is left that joins one visit to another.
  event: {
    readWith: 'EVENT_READ',
    label: 'Door events',
    rows: ofPerson,
    traces,
    when: 'last',
    clears: 'person_id = null, fob_id = null, door_unlock_invitation_id = null, details = null',
    order: ['date_time', 'event_id'],
    shown: {
      When: 'date_time',
      Event: labelled('event_type', EVENT_TYPE_LABELS),
      Result: labelled('reason', REASON_LABELS),
      Door: 'door_name',
      Area: 'area_name',
      Direction: 'direction',
      Fob: `details ->> 'fobName'`,
      Presented: `coalesce(details ->> 'keycode', details ->> 'numberPlate')`,
      Home: `details ->> 'homeName'`,
      Note: `details ->> 'note'`,
    },
  },
  last_read: { readWith: ['FOB_READ', 'EVENT_READ'], traces: ofFobs },
  ...impersonal(null, 'journal', 'event_cursor'),
}
