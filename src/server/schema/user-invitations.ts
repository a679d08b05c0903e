import { pgTable, text, uuid } from 'drizzle-orm/pg-core'
import { instant } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, reference } from './clients.ts'
import { user } from './identity.ts'

/** The latest invitation of a user who has yet to accept one. Its secret is one of their codes. */
export const userInvitation = pgTable(
  'user_invitation',
  {
    userId: uuid().primaryKey(),
    clientId: clientColumn(),
    /** A name, as whoever sent it may belong to another client. */
    invitedBy: text().notNull(),
    sentAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    reference('user_invitation_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    ...clientWidePolicies(),
  ],
)
