import { sql } from 'drizzle-orm'
import { boolean, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { FavouriteIcon } from '#contracts/favourites.ts'
import { recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { user } from './identity.ts'

/** Kept in its user's own client, whichever they were browsing. */
export const favourite = pgTable(
  'favourite',
  {
    favouriteId: recordId(),
    clientId: clientColumn(),
    userId: uuid().notNull(),
    name: text().notNull(),
    icon: text().$type<FavouriteIcon>().notNull(),
    url: text().notNull(),
    homepage: boolean().notNull().default(false),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.favouriteId),
    reference('favourite_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    uniqueIndex('favourite_url_unique').on(table.userId, table.url),
    uniqueIndex('favourite_one_homepage').on(table.userId).where(sql`homepage`),
    ...clientWidePolicies(),
  ],
)
