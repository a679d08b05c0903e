import { NAMED_CUSTOM_VALUES } from '#modules/custom-fields/index.ts'
import { impersonal, ofPerson, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  // A keycode or a number plate says who someone is, so the fob goes with its holder.
  fob: {
    readWith: 'FOB_READ',
    label: 'Fobs and other credentials',
    rows: ofPerson,
    when: 'first',
    shown: {
      Kind: 'kind',
      Reference: 'reference',
      Keycode: 'keycode',
      'Number plate': 'number_plate',
      UDN: 'udn',
      Status: 'status',
      'Has a PIN': 'pin_digest is not null',
      'Extra time': 'extra_time',
      'Valid from': 'valid_from',
      'Valid to': 'valid_to',
      Notes: 'notes',
      'Other details': NAMED_CUSTOM_VALUES,
      Added: 'created_at',
    },
  },
  ...impersonal('FOB_READ', 'cloud_number'),
}
