import { bigint, boolean, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { SignOnMode } from '#domain/accounts/sign-in.ts'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { user } from './identity.ts'

/** A client's OpenID provider. */
export const identityProvider = pgTable(
  'identity_provider',
  {
    identityProviderId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    issuer: text().notNull(),
    /** What the provider calls Lintel: OAuth's client id. */
    clientIdentifier: text().notNull(),
    /** Encrypted. */
    clientSecret: text().notNull(),
    mode: text().$type<SignOnMode>().notNull(),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.identityProviderId),
    uniqueIndex('identity_provider_one_each').on(table.clientId),
    ...clientWidePolicies(),
  ],
)

/** Who a user is at their client's provider. */
export const signOnLink = pgTable(
  'sign_on_link',
  {
    userId: uuid().primaryKey(),
    clientId: clientColumn(),
    issuer: text().notNull(),
    subject: text().notNull(),
    /** For people to know it by. It is never matched. */
    account: text().notNull(),
    createdAt: instant().notNull(),
    lastUsedAt: instant(),
  },
  (table) => [
    reference('sign_on_link_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    uniqueIndex('sign_on_link_identity').on(table.clientId, table.issuer, table.subject),
    ...clientWidePolicies(),
  ],
)

export const passkey = pgTable(
  'passkey',
  {
    passkeyId: recordId(),
    clientId: clientColumn(),
    userId: uuid().notNull(),
    name: text().notNull(),
    /** This and the key are in base64url. */
    credentialId: text().notNull(),
    publicKey: text().notNull(),
    counter: bigint({ mode: 'number' }).notNull(),
    /** The host name that it was made for, and works at. */
    relyingParty: text().notNull(),
    /** Its keeper copies it to the user's other devices. */
    isSynced: boolean().notNull(),
    createdAt: instant().notNull(),
    lastUsedAt: instant(),
  },
  (table) => [
    recordKey(table, table.passkeyId),
    reference('passkey_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    uniqueIndex('passkey_credential').on(table.credentialId),
    index('passkey_by_user').on(table.userId),
    ...clientWidePolicies(),
  ],
)

/** A sign-in, or the adding of a way in, that has been begun. It has no policy, so no confined transaction can read it. */
export const ceremony = pgTable('ceremony', {
  keyHash: text().primaryKey(),
  /** Encrypted: what its next step needs. */
  sealed: text().notNull(),
  expiresAt: instant().notNull(),
})
