import { CONSENT_LABELS } from '#contracts/person-privacy.ts'
import { NAMED_CUSTOM_VALUES } from '#modules/custom-fields/index.ts'
import { labelled, ofPerson, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  person: {
    readWith: 'PERSON_READ',
    label: 'Personal details',
    rows: ofPerson,
    when: 'first',
    file: 'picture_id',
    shown: {
      Title: 'title',
      'First name': 'first_name',
      Surname: 'surname',
      Company: 'company',
      Department: 'department',
      'E-mail': 'email',
      Telephone: 'phone',
      Mobile: 'mobile',
      'External ID': 'external_id',
      'Valid from': 'valid_from',
      'Valid to': 'valid_to',
      'Other details': NAMED_CUSTOM_VALUES,
      Added: 'created_at',
    },
  },
  consent: {
    readWith: 'PERSON_READ',
    label: 'Consents',
    rows: ofPerson,
    when: 'first',
    shown: {
      Purpose: labelled('purpose', CONSENT_LABELS),
      Details: 'details',
      'Agreed on': 'agreed_on',
      Withdrawn: 'withdrawn_at',
    },
  },
}
