import {
  impersonal,
  ofHolder,
  ofPerson,
  ofUnheldFobs,
  type PersonalPart,
} from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  // The entry stays, so that the roll call's counts still add up.
  roll_call_entry: {
    readWith: 'ROLLCALL_RUN',
    label: 'Roll calls',
    rows: ofPerson,
    traces: ofUnheldFobs,
    clears: 'person_id = null, fob_id = null, details = null',
    shown: {
      'Roll call':
        '(select began_at from roll_call where roll_call.roll_call_id = roll_call_entry.roll_call_id)',
      Places: 'places',
      'Last read': 'last_read_at',
      'At door': 'last_read_door',
      'Ticked off': 'ticked_at',
      Mustered: 'mustered_at',
    },
  },
  door_sighting: {
    readWith: 'ROLLCALL_RUN',
    label: 'Latest passages through doors',
    rows: ofHolder,
    shown: {
      Door: '(select name from door where door.door_id = door_sighting.door_id)',
      Entered: 'entered_at',
      Left: 'left_at',
    },
  },
  roll_call: { readWith: 'ROLLCALL_RUN', mentions: ['notes'] },
  ...impersonal('ROLLCALL_RUN', 'muster_point'),
}
