import { sql } from 'drizzle-orm'
import { index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { AT_OWN_SITE, CURRENT_SITES, sharedPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey } from './clients.ts'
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
    searchText: text()
      .notNull()
      .generatedAlwaysAs(
        sql`search_text(array[first_name, surname, company, department, email, phone, mobile])`,
      ),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.personId),
    areaReference('person_site', table, table.siteId),
    uniqueIndex('person_email_unique').on(table.clientId, table.email).where(sql`email is not null`),
    index('person_by_name').on(table.clientId, sql`fold(surname)`, sql`fold(first_name)`, table.personId),
    ...sharedPolicies({ visible: sql`${AT_OWN_SITE} or ${IS_ACTIVATED_AT_OWN_SITE}`, writable: AT_OWN_SITE }),
  ],
)
