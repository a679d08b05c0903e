import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import { expect, it, onTestFinished } from 'vitest'
import { authenticationApi as auth } from '#contracts/authentication.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { Api } from '#testing/api.ts'
import { freshDatabase } from '#testing/databases.ts'
import { LintelProcess, signIn } from '#testing/lintel-process.ts'
import { messagesTo } from '#testing/outbox.ts'
import { setUpPin } from '#testing/second-factors.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'

async function run(env, ...args) {
  const command = new LintelProcess(['reset-password', ...args], env)
  onTestFinished(() => command.stop('SIGKILL'))
  return { code: await command.exited, output: command.output }
}

async function start(env) {
  const server = await startTestServer(env)
  onTestFinished(server.stop)
  return server
}

const passwordIn = ({ output }) => /temporary password of \S+ is (\S+)/.exec(output)[1]

it('sets a password that must be changed, ends sessions, and clears the second factor only when asked', async () => {
  const env = await freshDatabase()
  const first = await start(env)
  const [keeps, loses] = [await newTenant(first), await newTenant(first)]
  for (const { api } of [keeps, loses]) await setUpPin(api, '730194')

  // A PostgreSQL server takes both at once.
  const whileRunning = await run(env, 'nobody')
  expect(whileRunning.code).toBe(1)
  expect(whileRunning.output).toContain(
    env.DATABASE_URL ? 'Failed to find user' : 'Stop it, run this command',
  )

  await first.stop()
  const kept = await run(env, keeps.username.toUpperCase())
  const lost = await run(env, loses.username, '--clear-two-factor')
  expect([kept.code, lost.code]).toEqual([0, 0])

  const server = await start(env)
  expect((await new Api(server.url, keeps.api.token).send(auth.user)).status).toBe(401)
  expect(
    await new Api(server.url).call(auth.requestToken, {
      username: keeps.username,
      password: passwordIn(kept),
    }),
  ).toEqual({ pinRequired: { type: 'pin', sentTo: null } })
  const api = await signIn(server.url, { username: loses.username, password: passwordIn(lost) })
  expect((await api.call(auth.user)).actionRequired).toBe('change-password')

  expect((await messagesTo(server, keeps.email))[0].subject).toBe('Your Lintel password has changed')
  const entries = await server.platform.transactions.readAcrossClients('test', (db) =>
    db.select().from(auditEntry).where(eq(auditEntry.action, 'reset-password')),
  )
  expect(entries).toMatchObject(
    [keeps, loses].map(({ userId }) => ({ recordId: userId, actorName: 'Command line' })),
  )
})

it('makes no new installation of a mistyped folder', async () => {
  const folder = join((await freshDatabase()).LINTEL_DATA, 'mistyped')
  expect(await run({}, 'anyone', '--data', folder)).toEqual({
    code: 1,
    output: `There is no Lintel database in ${folder}. Use --data or --database-url.\n`,
  })
  expect(existsSync(folder)).toBe(false)
})
