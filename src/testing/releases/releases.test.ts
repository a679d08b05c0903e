import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { verifyLog } from '#modules/audit/index.ts'
import { readArchive } from '#platform/backups/read-archive.ts'
import { restoreBackup } from '#platform/backups/restore.ts'
import { readMigrations } from '#platform/database/migrate.ts'
import { LocalAgent } from '../agents.ts'
import { emptyPlace, filesAt, inDatabaseAt, targetAt } from '../backups.ts'
import { clock } from '../clock.ts'
import { scratchFolder } from '../databases.ts'
import { callerOf, readOffline, startOnFixture } from './answers.ts'
import { breaksBetween } from './compare-interfaces.ts'
import { todaysInterfaces } from './interfaces.ts'
import { KeptRelease, keptVersions, releasesFolder } from './kept-release.ts'
import { countRowsFound } from './stored-rows.ts'

async function entriesOf(archive, type) {
  const entries = []
  for await (const entry of readArchive(archive)) if (entry.type === type) entries.push(entry)
  return entries
}

function placeWithKey(key) {
  const folder = scratchFolder()
  copyFileSync(key, join(folder, 'secret.key'))
  return emptyPlace({ LINTEL_DATA: folder, DATABASE_URL: '' })
}

it('the first release is still kept', () => {
  expect(keptVersions()).toContain('0.1.0')
})

describe.each(keptVersions())('release %s', (version) => {
  const release = new KeptRelease(join(releasesFolder, version))
  const answers = release.readAnswers()

  it('has its migrations unchanged, and before any others', async () => {
    const [{ migrations }] = await entriesOf(release.backup, 'lintel-backup')
    const today = readMigrations().map(({ name, hash }) => ({ name, hash }))
    expect(
      today.slice(0, migrations.length),
      `Databases have run the migrations of ${version}. Put them back as they were, and make the change in a new one ` +
        'with a later number (npm run migration)',
    ).toEqual(migrations)
  })

  it("has its routes, messages, commands and settings honoured by today's", () => {
    expect(
      breaksBetween(release.readInterfaces(), todaysInterfaces()),
      `These would break a program written for ${version}. See docs/releases.md`,
    ).toEqual([])
  })

  it("has its agent's folder opened, and the same reads decided offline", async () => {
    const reads = answers.offline.map(({ read }) => read)
    expect(await readOffline(release.unpackAgent(), reads)).toMatchObject(answers.offline)
  })

  it("is restored whole, gives the same answers, and takes its agent's unsent events", async () => {
    clock.set(answers.keptAt)
    const place = await placeWithKey(release.key)
    await restoreBackup(release.backup, targetAt(place))
    expect(await inDatabaseAt(place, (database) => countRowsFound(database, release.backup))).toEqual(
      answers.rowCounts,
    )
    const fileIds = new Set((await entriesOf(release.backup, 'file')).map((it) => it.fileId))
    expect(new Set(Object.keys(filesAt(place)))).toEqual(fileIds)

    const server = await startOnFixture(place)
    onTestFinished(server.stop)
    const call = callerOf(server.url)
    for (const { request, reply } of answers.http)
      expect(await call(request), JSON.stringify(request)).toMatchObject(reply)
    const chains = await verifyLog(server.platform, answers.auditAnchors)
    expect(chains.flatMap((chain) => chain.problems)).toEqual([])

    const { as, doorId, keycodes } = answers.unsent
    const refused = async () => {
      const { body } = await call({ as, path: `/api/event?doorId=${doorId}&granted=false` })
      return body.datums.map((event) => event.keycode).toSorted()
    }
    expect(await refused()).toEqual([])
    const local = await LocalAgent.start(server.url, undefined, { folder: release.unpackAgent() })
    onTestFinished(() => local.stop())
    await expect.poll(refused, { timeout: 60_000 }).toEqual(keycodes)
  }, 400_000)
})
