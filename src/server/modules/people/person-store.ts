import { RecordStore } from '#platform/records/record-store.ts'
import { person } from '#schema/people.ts'

export type PersonRow = typeof person.$inferSelect

export const EMAIL_IN_USE = 'E-mail is already used by another person'

export const people = new RecordStore(person, {
  label: (row) => row.name,
  clashes: {
    person_email_unique: { property: 'email', message: EMAIL_IN_USE },
    person_external_id_unique: {
      property: 'externalId',
      message: 'External ID is already used by another person',
    },
  },
  endsWithIt: ['activation'],
})
