import { sql } from 'drizzle-orm'
import {
  boolean,
  index,
  integer,
  pgTable,
  primaryKey,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core'
import type { Theme } from '#contracts/authentication.ts'
import type { Permission } from '#contracts/permissions.ts'
import type { SignInMethod, TwoFactorType } from '#domain/accounts/sign-in.ts'
import { instant, recordId, stampColumns } from '#platform/database/columns.ts'
import { clientWidePolicies } from '#platform/database/policies.ts'
import { client, clientColumn, recordKey, reference } from './clients.ts'
import { areaReference } from './sites.ts'

export const user = pgTable(
  'user',
  {
    userId: recordId(),
    clientId: clientColumn(),
    username: text().notNull(),
    firstName: text(),
    surname: text(),
    displayName: text().notNull(),
    email: text(),
    smsNumber: text(),
    /** Null until they accept their invitation. */
    passwordHash: text(),
    forceChangePassword: boolean().notNull().default(false),
    twoFactorType: text().$type<TwoFactorType>().notNull().default('none'),
    /** Encrypted: their PIN's hash, or their authenticator's seed. */
    twoFactorSealed: text(),
    /** The last time step that their authenticator was accepted for, so that a code works once. */
    totpLastStep: integer(),
    allowInstallerApp: boolean().notNull().default(false),
    isDisabled: boolean().notNull().default(false),
    lastSignInAt: instant(),
    /** The client that a new session starts in. */
    workingClientId: uuid().notNull(),
    theme: smallint().$type<Theme>().notNull().default(2),
    sideMenuExpanded: boolean().notNull().default(true),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.userId),
    uniqueIndex('user_username_unique').on(sql`lower(${table.username})`),
    uniqueIndex('user_email_unique').on(table.email),
    index('user_by_client').on(table.clientId),
    ...clientWidePolicies(),
  ],
)

/** A user group. */
export const role = pgTable(
  'role',
  {
    roleId: recordId(),
    clientId: clientColumn(),
    name: text().notNull(),
    /** Holds every permission that its client can, including those that later releases add. */
    isAdministrator: boolean().notNull().default(false),
    featureIds: uuid().array().notNull().default([]),
    /** Besides those of its features. */
    permissions: text().array().$type<Permission[]>().notNull().default([]),
    /** For a wall display: its members' sessions have no time limits. */
    staysSignedIn: boolean().notNull().default(false),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.roleId),
    uniqueIndex('role_name_unique').on(table.clientId, sql`lower(${table.name})`),
    ...clientWidePolicies(),
  ],
)

export const userRole = pgTable(
  'user_role',
  { userId: uuid().notNull(), roleId: uuid().notNull(), clientId: clientColumn() },
  (table) => [
    primaryKey({ columns: [table.userId, table.roleId] }),
    reference('user_role_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    reference('user_role_role', [table, table.roleId], [role, role.roleId]),
    ...clientWidePolicies(),
  ],
)

/** A user with none reaches every site. So a site cannot be deleted from under its last limit. */
export const userSiteLimit = pgTable(
  'user_site_limit',
  { userId: uuid().notNull(), siteId: uuid().notNull(), clientId: clientColumn() },
  (table) => [
    primaryKey({ columns: [table.userId, table.siteId] }),
    reference('user_site_limit_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    areaReference('user_site_limit_site', table, table.siteId),
    ...clientWidePolicies(),
  ],
)

export type CodePurpose =
  'invitation' | 'password-reset' | 'verify-email' | 'one-time-pin' | 'recovery' | 'help'

/** A secret that a user was sent or shown, and that works once. */
export const userCode = pgTable(
  'user_code',
  {
    codeHash: text().primaryKey(),
    userId: uuid().notNull(),
    clientId: clientColumn(),
    purpose: text().$type<CodePurpose>().notNull(),
    createdAt: instant().notNull(),
    expiresAt: instant(),
  },
  (table) => [
    reference('user_code_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    index('user_code_by_user').on(table.userId),
    ...clientWidePolicies(),
  ],
)

/** It has no policy, so no confined transaction can read it. */
export const session = pgTable(
  'session',
  {
    sessionId: recordId().primaryKey(),
    tokenHash: text().notNull().unique('session_token_unique'),
    userId: uuid().notNull(),
    clientId: clientColumn(),
    workingClientId: uuid()
      .notNull()
      .references(() => client.clientId, { onDelete: 'cascade' }),
    createdAt: instant().notNull(),
    lastActiveAt: instant().notNull(),
    /** Where it began, so that its owner can tell their sessions apart. */
    address: text(),
    userAgent: text(),
    method: text().$type<SignInMethod>().notNull().default('password'),
    /** The one that began it, so that it ends if that is removed. */
    passkeyId: uuid(),
  },
  (table) => [
    reference('session_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    index('session_by_user').on(table.userId),
  ],
)
