import { sql } from 'drizzle-orm'
import type { OpenWork } from '#platform/database/work.ts'
import { accessList, listConfirmation } from '#schema/access-lists.ts'
import { controllerState, enrolment, serverInstance } from '#schema/fleet.ts'

/** Revisions since the backup will be numbered again, so none that an agent holds may be built on. */
export async function beginNewEpochs({ db }: OpenWork): Promise<void> {
  await db.update(accessList).set({ epoch: sql`gen_random_uuid()` })
  await db.update(controllerState).set({ confirmedRevision: 0, removedThrough: 0, confirmedAt: null })
  await db.delete(listConfirmation)
  await db.update(enrolment).set({ codeHash: null, codeExpiresAt: null })
  // Those of a fresh backup would seem to be alive still.
  await db.delete(serverInstance)
}
