import { boolean, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'

/** How a client that signed itself up has got on. Its state follows from which times are set. */
export const publicRegistration = pgTable(
  'public_registration',
  {
    publicRegistrationId: recordId(),
    clientId: clientColumn(),
    /** The registrant, who may since have been deleted. */
    userId: uuid().notNull(),
    /** Where the verification was last sent. The registrant can change their own address, and cannot change this. */
    email: text().notNull(),
    isEngineer: boolean().notNull(),
    verifyDatetime: instant(),
    applyDatetime: instant(),
    approveDatetime: instant(),
    completeDatetime: instant(),
    cancelDatetime: instant(),
    notes: text(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.publicRegistrationId),
    uniqueIndex('public_registration_one_a_client').on(table.clientId),
    ...clientWidePolicies(),
  ],
)
