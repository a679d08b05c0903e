import { sql } from 'drizzle-orm'
import { boolean, index, pgTable, primaryKey, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core'
import type { Theme } from '#contracts/authentication.ts'
import type { Permission } from '#contracts/permissions.ts'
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
    displayName: text().notNull(),
    passwordHash: text().notNull(),
    forceChangePassword: boolean().notNull().default(false),
    /** The client that a new session starts in. */
    workingClientId: uuid().notNull(),
    theme: smallint().$type<Theme>().notNull().default(2),
    sideMenuExpanded: boolean().notNull().default(true),
    ...stampColumns(),
  },
  (table) => [
    recordKey(table, table.userId),
    uniqueIndex('user_username_unique').on(sql`lower(${table.username})`),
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
    permissions: text().array().$type<Permission[]>().notNull(),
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
  },
  (table) => [
    reference('session_user', [table, table.userId], [user, user.userId]).onDelete('cascade'),
    index('session_by_user').on(table.userId),
  ],
)
