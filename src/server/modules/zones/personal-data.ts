import { impersonal, ofHolder, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  zone_presence: {
    readWith: ['ZONE_READ', 'EVENT_READ', 'PERSON_READ'],
    label: 'Presence in zones',
    rows: ofHolder,
    shown: {
      Zone: '(select name from zone where zone.zone_id = zone_presence.zone_id)',
      Inside: 'inside',
      Since: 'at',
    },
  },
  ...impersonal('ZONE_READ', 'zone'),
}
