import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { guardedFetch } from './guarded-fetch.ts'
import { HostGuard } from './host-guard.ts'

const heard = []
const server = createServer(({ url }, response) => {
  heard.push(url)
  if (url === '/moved') response.writeHead(302, { location: '/elsewhere' }).end()
  else if (url === '/hanging') response.write('{')
  else response.end(Buffer.alloc(Number(url.slice(1))))
})
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'))
afterAll(() => server.close().closeAllConnections())

/** The name leads to this test's server only through the resolver that the guard is given. */
function get(path, { allowed = ['127.0.0.1'], signal = new AbortController().signal } = {}) {
  const guard = new HostGuard(allowed, async () => [{ address: '127.0.0.1', family: 4 }])
  return guardedFetch(guard, new URL(`http://provider.test:${server.address().port}${path}`), { signal })
}

it('sends nothing to a name that leads to a private address', async () => {
  await expect(get('/1', { allowed: [] })).rejects.toThrow('provider.test is not a public address')
  expect(heard).not.toContain('/1')
})

it('calls the address that it checked, and follows no redirect', async () => {
  expect((await get('/moved')).status).toBe(302)
  expect(heard).not.toContain('/elsewhere')
})

it('reads at most 1 MB', async () => {
  expect((await (await get('/1048576')).arrayBuffer()).byteLength).toBe(1_048_576)
  await expect(get('/1048577')).rejects.toThrow('more than 1 MB')
})

it('gives up on a reply that never ends', async () => {
  const controller = new AbortController()
  server.once('request', () => controller.abort())
  await expect(get('/hanging', { signal: controller.signal })).rejects.toThrow(/abort/i)
})
