import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { eq, sql } from 'drizzle-orm'
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { retentionApi } from '#contracts/retention.ts'
import { purgeHistory } from '#modules/retention/index.ts'
import { DAY_MS } from '#platform/clock.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { clock } from '#testing/clock.ts'
import { freshDatabase, scratchFolder } from '#testing/databases.ts'
import { LintelProcess } from '#testing/lintel-process.ts'
import { addPerson } from '#testing/records.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'
import { redactAuditEntries, sealAuditEntries, verifyChain } from './index.ts'

// Its jobs go through every client, and the shared server has hundreds.
let own
beforeAll(async () => {
  own = await startTestServer()
  return own.stop
})

async function aSealedLog(on = own) {
  const tenant = await newTenant(on)
  const { api, clientId } = tenant
  const { platform } = tenant.server
  const people = []
  for (const firstName of ['Ada', 'Ben', 'Cal']) people.push(await addPerson(api, { firstName }))
  const seal = () => sealAuditEntries.run(platform, {})
  await seal()
  const asOwner = (run) => platform.transactions.acrossClients('test', run)
  const [, middle, last] = people.map(({ personId }) => `person_id = '${personId}'`)
  return {
    ...tenant,
    seal,
    middle,
    last,
    chain: `client_id = '${clientId}'`,
    tamper: (text) => asOwner(({ db }) => db.execute(sql.raw(text))),
    verify: (anchor) => verifyChain(platform, clientId, anchor),
    eraseMiddle: () =>
      asOwner((work) =>
        redactAuditEntries(work, {
          clientId,
          where: eq(auditEntry.personId, people[1].personId),
          redact: ({ actorName }) => ({ actorName, details: null }),
        }),
      ),
  }
}

describe('someone who has the database and not the key', () => {
  it.each([
    [
      'changes a value',
      (it) => `update audit_entry set details = jsonb_set(details, '{label}', '"Zed"') where ${it.middle}`,
      'Altered',
    ],
    ['changes who did it', (it) => `update audit_entry set actor_name = 'Zed' where ${it.middle}`, 'Altered'],
    [
      'changes the time',
      (it) => `update audit_entry set at = at - interval '1 hour' where ${it.middle}`,
      'Altered',
    ],
    [
      'feigns an erasure',
      (it) => `update audit_entry set details = null, salt = null where ${it.middle}`,
      'Altered',
    ],
    ['deletes an entry', (it) => `delete from audit_entry where ${it.middle}`, '1 missing before'],
    [
      'deletes the first',
      (it) => `delete from audit_entry where position = 1 and ${it.chain}`,
      '1 missing before',
    ],
    ['deletes the last', (it) => `delete from audit_entry where ${it.last}`, 'missing'],
    [
      'has an entry sealed again',
      (it) => `update audit_entry set position = null, actor_name = 'Zed' where ${it.last}`,
      'missing',
    ],
    [
      'deletes the last, and moves the end back',
      (it) => `delete from audit_entry where ${it.last}; update audit_chain set (end_position, end_seal) =
        (select position, seal from audit_entry where ${it.middle}) where ${it.chain}`,
      'ends has been altered',
    ],
    [
      'deletes the last, and the ends',
      (it) => `delete from audit_entry where ${it.last}; delete from audit_chain where ${it.chain}`,
      'ends',
    ],
  ])('%s, and is found out, then and after more is sealed', async (_, statement, problem) => {
    const log = await aSealedLog()
    expect((await log.verify()).problems).toEqual([])
    await log.tamper(statement(log))
    expect((await log.verify()).problems.join()).toContain(problem)
    await addPerson(log.api)
    await log.seal()
    expect((await log.verify()).problems.join()).toContain(problem)
  })

  it('cannot have an entry purged by backdating it', async () => {
    const { api, server, tamper, verify, chain } = await aSealedLog()
    await api.call(retentionApi.update, { auditDays: 90 })
    await tamper(`update audit_entry set at = at - interval '1 year' where position is not null and ${chain}`)
    clock.advance(2 * DAY_MS)
    await purgeHistory.run(server.platform, {})
    expect((await verify()).problems.join()).toContain('Altered')
  })

  it('can start the whole log again, which only an anchor shows', async () => {
    const { tamper, seal, verify, chain } = await aSealedLog()
    const { end } = await verify()
    await tamper(
      `update audit_entry set position = null, actor_name = 'Zed' where ${chain}; delete from audit_chain where ${chain}`,
    )
    await seal()
    expect((await verify()).problems).toEqual([])
    expect((await verify(end)).problems).toEqual([
      'The log is not the one that the anchor file was made from',
    ])
  })
})

describe('an erasure', () => {
  it('leaves the chain sound, anchor and all, with no salt to test a guess against', async () => {
    const { eraseMiddle, verify } = await aSealedLog()
    const { end } = await verify()
    expect([await eraseMiddle(), await eraseMiddle()]).toEqual([1, 0])
    expect(await verify(end)).toMatchObject({ redactedCount: 1, problems: [], end })
  })

  it('does not hide tampering', async () => {
    const { eraseMiddle, tamper, verify, middle } = await aSealedLog()
    await tamper(`update audit_entry set actor_name = 'Zed' where ${middle}`)
    await eraseMiddle()
    expect((await verify()).problems).toEqual([expect.stringContaining('Altered')])
  })
})

it('lintel verify-audit checks a running server and a stopped one, and keeps an anchor file', async () => {
  const env = await freshDatabase()
  const server = await startTestServer(env)
  onTestFinished(server.stop)
  const { clientId, tamper, verify, chain } = await aSealedLog(server)
  const path = join(scratchFolder(), 'anchor.json')
  async function run() {
    const command = new LintelProcess(['verify-audit', '--anchor', path], env)
    onTestFinished(() => command.stop('SIGKILL'))
    return { code: await command.exited, output: command.output }
  }

  expect(await run()).toEqual({ code: 0, output: expect.stringContaining('The audit log is sound.') })
  const { end } = await verify()
  await tamper(`delete from audit_entry where ${chain}; delete from audit_chain where ${chain}`)
  await server.stop()
  expect(await run()).toEqual({
    code: 2,
    output: expect.stringContaining('fewer than the anchor file knows of'),
  })
  expect(JSON.parse(await readFile(path, 'utf8'))).toEqual({ [clientId]: end })

  await writeFile(path, 'Shopping list')
  expect(await run()).toEqual({ code: 1, output: expect.stringContaining('is not an anchor file') })
})
