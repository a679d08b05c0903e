import { sql } from 'drizzle-orm'
import { impersonal, isAmong, ofPerson, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  // Without the row, a fob's past would be put down to its next holder. So it stays, and names nobody.
  access_version: {
    readWith: [
      'PERSON_READ',
      'FOB_READ',
      'GROUP_READ',
      'DOOR_READ',
      'AREA_READ',
      'DOORGROUP_READ',
      'CONTROLLER_READ',
      'TIMEPROFILE_READ',
      'RELATIONSHIP_READ',
    ],
    label: 'Earlier versions of their records',
    rows: (subject) =>
      sql`(table_name in ('person', 'fob') and details is not null and ${ofPerson(subject)})`,
    traces: ({ fobIds }) => sql`(table_name = 'fob' and details is not null and person_id is null
      and ${isAmong(`(state ->> 'fob_id')::uuid`, fobIds)})`,
    clears: 'details = null',
    order: ['until', 'version_id'],
    shown: {
      Record: 'table_name',
      Until: 'until',
      Name: `details ->> 'name'`,
      Keycode: `details ->> 'keycode'`,
      'Number plate': `details ->> 'number_plate'`,
      Status: `state ->> 'status'`,
      'Valid from': `state ->> 'valid_from'`,
      'Valid to': `state ->> 'valid_to'`,
    },
  },
  ...impersonal(null, 'list_delay'),
}
