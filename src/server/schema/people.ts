import { sql } from 'drizzle-orm'
import { index, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { ConsentPurpose } from '#contracts/person-privacy.ts'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { CURRENT_SITES, contractorPolicies, sharedPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { relationshipReference } from './relationships.ts'
import { residentPolicies } from './residents.ts'
import { areaReference } from './sites.ts'

/** Local dates as the API writes them. Blank means no limit. */
export const validityColumns = () => ({ validFrom: text(), validTo: text() })

const IS_ACTIVATED_AT_OWN_SITE = sql`person_id in (
  select coalesce(activation.person_id, fob.person_id) from activation left join fob using (fob_id)
  where activation.site_id = any(${CURRENT_SITES}))`

export const person = pgTable(
  'person',
  {
    personId: recordId(),
    clientId: clientColumn(),
    siteId: uuid(),
    /** Set where the record is an installer's or a contractor's own. */
    relationshipId: uuid(),
    externalId: text(),
    title: text(),
    firstName: text().notNull(),
    surname: text().notNull(),
    name: text().notNull().generatedAlwaysAs(sql`first_name || ' ' || surname`),
    company: text(),
    department: text(),
    email: text(),
    phone: text(),
    mobile: text(),
    ...validityColumns(),
    pictureId: uuid(),
    /** By each custom field's id. */
    customValues: jsonb().$type<Record<string, string | number | boolean>>().notNull().default({}),
    searchText: text()
      .notNull()
      .generatedAlwaysAs(
        sql`search_text(array[first_name, surname, company, department, email, phone, mobile, external_id, custom_text(nullif(custom_values, '{}'))])`,
      ),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.personId),
    areaReference('person_site', table, table.siteId),
    relationshipReference('person_relationship', table),
    index('person_by_relationship').on(table.relationshipId).where(sql`relationship_id is not null`),
    uniqueIndex('person_email_unique').on(table.clientId, table.email).where(sql`email is not null`),
    uniqueIndex('person_external_id_unique')
      .on(table.clientId, table.externalId)
      .where(sql`external_id is not null`),
    index('person_by_name').on(table.clientId, sql`fold(surname)`, sql`fold(first_name)`, table.personId),
    ...residentPolicies(IS_ACTIVATED_AT_OWN_SITE),
  ],
)

/** Seen with its person. Writers lock the person first, which only those who may edit them can do. */
const WITH_ITS_PERSON = sql`exists (select from person where person.person_id = consent.person_id)`

export const consent = pgTable(
  'consent',
  {
    consentId: recordId(),
    clientId: clientColumn(),
    personId: uuid().notNull(),
    purpose: text().$type<ConsentPurpose>().notNull(),
    details: text(),
    agreedOn: text().notNull(),
    recordedBy: text().notNull(),
    createdAt: instant().notNull(),
    withdrawnAt: instant(),
    withdrawnBy: text(),
  },
  (table) => [
    recordKey(table, table.consentId),
    // The audit log keeps the history of someone who is deleted.
    reference('consent_person', [table, table.personId], [person, person.personId]).onDelete('cascade'),
    index('consent_by_person').on(table.personId),
    ...sharedPolicies({ visible: WITH_ITS_PERSON, writable: WITH_ITS_PERSON }),
    ...contractorPolicies({ visible: WITH_ITS_PERSON, writable: WITH_ITS_PERSON }),
  ],
)
