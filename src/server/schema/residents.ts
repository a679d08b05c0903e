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

/** For what follows from a read, as for its event: an installer who may not see residents sees nothing of their fobs. */
export const SEES_ITS_READ = sql`${AT_OWN_SITE} and (${SEES_RESIDENTS} or fob_id is null or fob_id in (select fob_id from fob))`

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
