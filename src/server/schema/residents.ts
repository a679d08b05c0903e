import { type SQL, sql } from 'drizzle-orm'
import type { PgPolicy } from 'drizzle-orm/pg-core'
import {
  AT_OWN_SITE,
  contractorPolicies,
  EDITS_RESIDENTS,
  IS_GUESTS_OWN,
  SEES_RESIDENTS,
  sharedPolicies,
} from '#platform/database/policies.ts'

/**
 * For people and fobs. A site-limited user sees those that their sites own or that are activated there. An installer
 * is such a user only as far as the owner allows, and otherwise has its own alone, as a contractor always does.
 */
export function residentPolicies(isActivatedAtOwnSite: SQL): PgPolicy[] {
  return [
    ...sharedPolicies({
      visible: sql`${IS_GUESTS_OWN} or (${SEES_RESIDENTS} and (${AT_OWN_SITE} or ${isActivatedAtOwnSite}))`,
      writable: sql`${IS_GUESTS_OWN} or (${EDITS_RESIDENTS} and ${AT_OWN_SITE})`,
    }),
    ...contractorPolicies({ visible: IS_GUESTS_OWN, writable: IS_GUESTS_OWN }),
  ]
}
