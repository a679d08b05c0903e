import { ofPerson, ofUnheldFobs, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  attendance_correction: {
    readWith: 'ATTENDANCE_READ',
    label: 'Corrections to their attendance',
    rows: ofPerson,
    traces: ofUnheldFobs,
    shown: {
      When: 'at',
      Zone: 'zone_name',
      Direction: 'direction',
      Reason: `details ->> 'reason'`,
      Withdrawn: 'withdrawn_at',
      'Why it was withdrawn': `details ->> 'withdrawalReason'`,
    },
  },
}
