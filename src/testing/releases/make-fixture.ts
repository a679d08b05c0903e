import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { sealAuditEntries, verifyLog } from '#modules/audit/index.ts'
import { takeBackup } from '#platform/backups/take-backup.ts'
import { openFileStore } from '#platform/files/open-file-store.ts'
import type { RunningServer } from '#server/start-server.ts'
import { inDatabaseAt, targetAt } from '../backups.ts'
import { clock } from '../clock.ts'
import { freshDatabase } from '../databases.ts'
import { signIn } from '../lintel-process.ts'
import { setUpPin } from '../second-factors.ts'
import { type Answers, readOffline, startOnFixture } from './answers.ts'
import { askQuestions, PASSWORD, SIGN_IN_PIN } from './fixture-questions.ts'
import { addFixtureSite } from './fixture-site.ts'
import type { KeptRelease } from './kept-release.ts'
import { countRows } from './stored-rows.ts'

/** A demo sets its passwords and invents history at each start, which would hide a loss of either. */
const MAKE_ORDINARY = 'update installation set is_demo = false'
const THIN_HISTORY = `
  delete from event where event_id in (
    select event_id from event where event_type = 'access-granted' order by event_id desc offset 300);
  delete from read_hour where hour < now() - interval '2 days'`

/** The demo's estate with little history, and a site with an agent of its own. */
export async function makeFixture(release: KeptRelease): Promise<void> {
  const place = await freshDatabase()
  await serving({ ...place, LINTEL_DEMO: 'true', LINTEL_DEMO_PASSWORD: PASSWORD }, ({ database }) =>
    database.query(`${MAKE_ORDINARY}; ${THIN_HISTORY}`),
  )
  const answers = await serving(place, (server) => addAndAsk(server, release))

  copyFileSync(join(place.LINTEL_DATA, 'secret.key'), release.key)
  const rowCounts = await inDatabaseAt(place, async (database) => {
    const target = targetAt(place)
    const files = await openFileStore(target.config)
    const { shortfall } = await takeBackup({ ...target, database, files, isServing: false }, release.backup)
    if (shortfall) throw new Error(shortfall)
    return countRows(database)
  })
  release.keepAnswers({ keptAt: clock.now().toISOString(), rowCounts, ...answers })
}

async function serving<T>(
  settings: Record<string, string>,
  run: (server: RunningServer) => Promise<T>,
): Promise<T> {
  const server = await startOnFixture(settings)
  return run(server).finally(server.stop)
}

async function addAndAsk(
  server: RunningServer,
  release: KeptRelease,
): Promise<Omit<Answers, 'keptAt' | 'rowCounts'>> {
  const site = await addFixtureSite(await signIn(server.url, { username: 'owner', password: PASSWORD }))
  release.keepAgent(site.agentFolder)
  await setUpPin(await signIn(server.url, { username: 'office', password: PASSWORD }), SIGN_IN_PIN, PASSWORD)
  const http = await askQuestions(server, site)

  await sealAuditEntries.run(server.platform, {})
  const chains = await verifyLog(server.platform, {})
  const problems = chains.flatMap((chain) => chain.problems)
  if (problems.length > 0) throw new Error(`The audit log is not sound: ${problems.join(' ')}`)
  return {
    auditAnchors: Object.fromEntries(chains.map((chain) => [chain.clientId, chain.end])),
    http,
    offline: await readOffline(release.unpackAgent(), site.reads),
    unsent: { as: 'owner', ...site.unsent },
  }
}
