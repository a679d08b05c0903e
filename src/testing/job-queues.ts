import type { Database } from '#platform/database/database.ts'
import { Jobs } from '#platform/jobs/jobs.ts'
import { createLog } from '#platform/log.ts'
import type { Platform } from '#platform/platform.ts'
import { createManifests } from '#server/manifests.ts'

/** No job is run, so none needs a platform. */
export async function createQueues(database: Database): Promise<void> {
  const jobs = new Jobs(database, createLog('error'), false)
  const all = createManifests().flatMap((manifest) => manifest.jobs ?? [])
  await jobs.start({} as Platform, all).finally(() => jobs.stop())
}
