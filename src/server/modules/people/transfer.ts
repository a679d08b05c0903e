import { NEW_CUSTOM_VALUES } from '#modules/custom-fields/index.ts'
import { goes, isShared, NEW_OWNER, type TransferPart } from '#platform/records/transfer-part.ts'

const EMAIL_IS_TAKEN = `email in (select email from person where client_id = ${NEW_OWNER} and email is not null)`

export const transfer: TransferPart = {
  tables: {
    person: {
      label: 'People',
      key: 'person_id',
      listedBy: 'name',
      disowns: true,
      rows: 'relationship_id is null and person_id in (select holder_id from site_holder)',
      copiedIf: `person_id in (select holder_id from tie where is_elsewhere)
        or person_id in (select person_id from fob where relationship_id is not null and person_id is not null)`,
      set: {
        email: `case when ${EMAIL_IS_TAKEN} then null else email end`,
        external_id: 'null',
        custom_values: NEW_CUSTOM_VALUES,
      },
    },
    consent: {
      key: 'consent_id',
      after: ['person'],
      rows: goes('person_id'),
      copiedIf: isShared('person_id'),
    },
  },
  checks: [
    {
      kind: 'clash',
      title: 'People with an e-mail address that is taken',
      outcome: 'Each arrives with no address, as the new owner has it for someone already.',
      query: `select name || ': ' || email as name from person where ${goes('person_id')} and ${EMAIL_IS_TAKEN}`,
    },
  ],
}
