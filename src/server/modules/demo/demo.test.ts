import { describe, expect, it, onTestFinished } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { DEMO_USERNAMES, demoApi } from '#contracts/demo.ts'
import { eventApi } from '#contracts/events.ts'
import { DAY_MS } from '#platform/clock.ts'
import { Api } from '#testing/api.ts'
import { freshDatabase } from '#testing/databases.ts'
import { signIn } from '#testing/lintel-process.ts'
import { sharedServer, startTestServer } from '#testing/server.ts'

describe('the demo', () => {
  it('has its five accounts, five weeks of history, and doors in use', async () => {
    const database = await freshDatabase()
    const password = 'for the demo only'
    const demo = await startTestServer({ ...database, LINTEL_DEMO: 'true', LINTEL_DEMO_PASSWORD: password })
    onTestFinished(demo.stop)
    const startedAt = new Date().toISOString()

    const clientNames = []
    for (const username of DEMO_USERNAMES) {
      const { token } = await new Api(demo.url).call(demoApi.signIn, { username })
      clientNames.push((await new Api(demo.url, token).call(authenticationApi.user)).browsingClient.name)
    }
    const housing = 'Calder Valley Housing'
    expect(clientNames).toEqual([housing, housing, 'Brightwell Security', housing, 'Quayside Workspaces'])

    const owner = await signIn(demo.url, { username: 'owner', password })
    const countOf = async (filter) => (await owner.call(eventApi.list, filter)).totalCount
    expect(await countOf({ to: new Date(Date.now() - 34 * DAY_MS).toISOString() })).toBeGreaterThan(0)
    await expect
      .poll(() => countOf({ from: startedAt, granted: true }), { timeout: 45_000, interval: 500 })
      .toBeGreaterThan(0)

    await demo.stop()
    await expect(startTestServer(database)).rejects.toThrow("This database is a demo's")
  }, 120_000)

  it('lets nobody in without a password on an ordinary server', async () => {
    const { url } = await sharedServer()
    expect((await new Api(url).refusal(demoApi.signIn, { username: 'owner' })).status).toBe(404)
  })
})
