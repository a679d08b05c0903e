import { sql } from 'drizzle-orm'
import { check, index, integer, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { AT_OWN_SITE, IS_GUESTS_OWN, SEES_RESIDENTS, sharedPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { door } from './hardware.ts'
import { person } from './people.ts'
import { relationshipReference } from './relationships.ts'
import { areaReference } from './sites.ts'

/** It lasts a week at most, so it holds up no deletion. Its events and audit entries outlive it. */
export const doorUnlockInvitation = pgTable(
  'door_unlock_invitation',
  {
    doorUnlockInvitationId: recordId(),
    clientId: clientColumn(),
    /** All its doors are here. */
    siteId: uuid().notNull(),
    /** Set where it is an installer's or a manager's own. */
    relationshipId: uuid(),
    name: text().notNull(),
    email: text(),
    mobile: text(),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    maxUses: integer(),
    uses: integer().notNull().default(0),
    secretHash: text().notNull(),
    /** Whose right it borrows: a user's or API key's, or a phone credential's. Any may be deleted, so there is no foreign key. */
    inviterUserId: uuid(),
    inviterFobId: uuid(),
    /** Who held that credential when they made it. */
    personId: uuid(),
    inviterName: text().notNull(),
    revokedAt: instant(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.doorUnlockInvitationId),
    areaReference('invitation_site', table, table.siteId).onDelete('cascade'),
    relationshipReference('invitation_relationship', table).onDelete('cascade'),
    reference('invitation_person', [table, table.personId], [person, person.personId]).onDelete('cascade'),
    uniqueIndex('invitation_by_secret').on(table.secretHash),
    uniqueIndex('invitation_name_unique').on(table.clientId, sql`lower(name)`).where(sql`person_id is null`),
    index('invitation_by_end').on(table.clientId, table.endsAt),
    index('invitation_by_person').on(table.personId).where(sql`person_id is not null`),
    check('invitation_within_uses', sql`uses <= max_uses`),
    check('invitation_has_one_inviter', sql`num_nonnulls(inviter_user_id, inviter_fob_id) = 1`),
    ...sharedPolicies({
      visible: sql`${AT_OWN_SITE} and (person_id is null or ${SEES_RESIDENTS})`,
      // An installer changes only its own.
      writable: sql`${AT_OWN_SITE} and (${IS_GUESTS_OWN} or (select current_relationship_id()) is null)`,
    }),
  ],
)

const OF_VISIBLE_INVITATION = sql`door_unlock_invitation_id in (select door_unlock_invitation_id from door_unlock_invitation)`

export const invitationDoor = pgTable(
  'invitation_door',
  { doorUnlockInvitationId: uuid().notNull(), clientId: clientColumn(), doorId: uuid().notNull() },
  (table) => [
    primaryKey({ name: 'invitation_door_key', columns: [table.doorUnlockInvitationId, table.doorId] }),
    index('invitation_door_by_door').on(table.doorId),
    reference(
      'invitation_door_invitation',
      [table, table.doorUnlockInvitationId],
      [doorUnlockInvitation, doorUnlockInvitation.doorUnlockInvitationId],
    ).onDelete('cascade'),
    reference('invitation_door_door', [table, table.doorId], [door, door.doorId]).onDelete('cascade'),
    ...sharedPolicies({ visible: OF_VISIBLE_INVITATION, writable: OF_VISIBLE_INVITATION }),
  ],
)
