import { type SQL, sql } from 'drizzle-orm'
import { type PgPolicy, pgPolicy, pgRole } from 'drizzle-orm/pg-core'

/**
 * A confined transaction runs as one of two roles. Site limits are policies of the second alone, so
 * the plans of users who have none never carry them.
 */
export const CLIENT_ROLE = 'lintel_client'
export const SITE_ROLE = 'lintel_site'

const clientRole = pgRole(CLIENT_ROLE).existing()
const siteRole = pgRole(SITE_ROLE).existing()

const IN_CLIENT = sql`client_id = (select current_client_id())`
export const CURRENT_SITES = sql.raw('(select current_site_ids())::uuid[]')
export const AT_OWN_SITE = sql`site_id = any(${CURRENT_SITES})`

export function clientPolicy(): PgPolicy {
  return pgPolicy('client', { to: [clientRole, siteRole], using: IN_CLIENT, withCheck: IN_CLIENT })
}

/** For rows that belong to one site: a site-limited user neither sees nor writes the others. */
export function siteBoundPolicies(): PgPolicy[] {
  return [
    clientPolicy(),
    pgPolicy('site', { as: 'restrictive', to: siteRole, using: AT_OWN_SITE, withCheck: AT_OWN_SITE }),
  ]
}

/** For rows that a site-limited user sees more of than they may write. */
export function sharedPolicies(limits: { visible: SQL; writable: SQL }): PgPolicy[] {
  const limit = { as: 'restrictive', to: siteRole } as const
  return [
    clientPolicy(),
    pgPolicy('site_select', { ...limit, for: 'select', using: limits.visible }),
    pgPolicy('site_insert', { ...limit, for: 'insert', withCheck: limits.writable }),
    pgPolicy('site_update', { ...limit, for: 'update', using: limits.writable }),
    pgPolicy('site_delete', { ...limit, for: 'delete', using: limits.writable }),
  ]
}

/** For rows of the whole client, which a site-limited user reads and never writes. */
export function clientWidePolicies(): PgPolicy[] {
  return sharedPolicies({ visible: sql`true`, writable: sql`false` })
}
