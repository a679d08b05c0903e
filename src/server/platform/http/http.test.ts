import { describe, expect, it, onTestFinished } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { fobApi } from '#contracts/fobs.ts'
import { personApi } from '#contracts/people.ts'
import { startServer } from '#server/start-server.ts'
import { Api, problemWith } from '#testing/api.ts'
import { freshDatabase } from '#testing/databases.ts'
import { sharedServer, startTestServer } from '#testing/server.ts'
import { newTenant, PASSWORD } from '#testing/tenant.ts'
import { readConfig } from '../config.ts'
import { createLog } from '../log.ts'

async function postRaw(api, body, type = 'application/json') {
  const headers = { authorization: `Bearer ${api.token}`, 'content-type': type }
  const response = await fetch(`${api.url}/api/person`, { method: 'POST', headers, body })
  return { status: response.status, ...(await response.json()) }
}

describe('the API', () => {
  it('names what is wrong with a request that it cannot read', async () => {
    const { api } = await newTenant()
    expect(await postRaw(api, '{"firstName":')).toEqual({ status: 400, error: 'Cannot parse data' })
    expect(await postRaw(api, '[]')).toEqual({ status: 400, error: 'The body must be a JSON object' })
    expect(await postRaw(api, `"${'x'.repeat(1024 * 1024)}"`)).toEqual({
      status: 413,
      error: 'The request is larger than the limit of 1 MB',
    })
    expect((await postRaw(api, '<a/>', 'text/xml')).status).toBe(415)
    expect(await api.refusal(personApi.list, { per_page: 501 })).toEqual(
      problemWith('per_page', 'Per page must be at most 500'),
    )
    expect((await api.refusal(personApi.get, { personId: 'not-an-id' })).status).toBe(404)
  })

  it('limits how fast one user can probe for keycodes', async () => {
    const tenant = await newTenant()
    const probe = async (api) => (await api.send(fobApi.validateKeycode, { keycode: 'DEADBEEF' })).status
    const statuses = await Promise.all(Array.from({ length: 121 }, () => probe(tenant.api)))

    expect(statuses.filter((status) => status === 429)).toHaveLength(1)
    expect(await probe((await tenant.addUser()).api)).toBe(200)
  })

  it('logs faults and refusals, and quotes none of their input', async () => {
    const lines = []
    const log = createLog('debug', { write: (line) => lines.push(line) })
    const server = await startServer(readConfig({ ...(await freshDatabase()), PORT: '0' }), {
      log,
      manualJobs: true,
      onFatal: console.error,
    })
    onTestFinished(server.stop)
    const { api, addUser } = await newTenant(server)
    await server.database.query('alter table person add constraint always_fails check (false)')

    await api.call(personApi.list, { query: 'Secretive' })
    const { status, error } = await api.refusal(personApi.create, {
      firstName: 'Secretive',
      surname: 'Resident',
    })

    const stranger = { username: 'Secretive', password: 'Secretive' }
    await new Api(server.url).send(authenticationApi.requestToken, stranger)
    const clerk = await addUser({ permissions: ['FOB_READ'] })
    await clerk.api.send(personApi.list, { query: 'Secretive' })
    expect(
      lines.map((line) => JSON.parse(line)).filter((it) => it.msg === 'A request was refused'),
    ).toMatchObject([
      { status: 401, route: '/api/authentication/request-token', address: '127.0.0.1' },
      { status: 403, route: '/api/person', userId: clerk.userId },
    ])

    expect(status).toBe(500)
    expect(lines.find((line) => line.includes(error.split(' ').at(-1)))).toContain('always_fails')
    expect(lines.join() + error).not.toContain('Secretive')
  })

  it('takes a session under HTTPS only from a cookie that no other host can have set', async () => {
    const server = await startTestServer({ LINTEL_PUBLIC_URL: 'https://lintel.example' })
    onTestFinished(server.stop)
    const { username } = await newTenant(server)
    const nobody = new Api(server.url)
    const website = { headers: { 'x-application': 'website' } }
    const { headers } = await nobody.send(
      authenticationApi.requestToken,
      { username, password: PASSWORD },
      website,
    )
    const [cookie, ...attributes] = headers.get('set-cookie').split('; ')
    expect(attributes).toEqual(['Path=/', 'HttpOnly', 'Secure', 'SameSite=Strict'])

    const statusWith = async (sent) =>
      (await nobody.send(personApi.list, {}, { headers: { cookie: sent } })).status
    expect([await statusWith(cookie), await statusWith(cookie.replace('__Host-', ''))]).toEqual([200, 401])
  })

  it('describes every endpoint', async () => {
    const { url, platform } = await sharedServer()
    const { paths } = await (await fetch(`${url}/api/openapi.json`)).json()
    const handlers = platform.manifests.flatMap((manifest) => manifest.handlers ?? [])

    expect(Object.values(paths).flatMap((methods) => Object.keys(methods))).toHaveLength(handlers.length)
    const { patch } = paths['/api/person/{personId}']
    expect(patch.parameters).toMatchObject([{ name: 'personId', in: 'path', required: true }])
    expect(patch['x-permissions']).toEqual(['PERSON_EDIT'])
    expect(patch.security).toEqual([{ apiKey: [] }, { bearer: [] }])
    expect(paths['/api/user'].post.security).toEqual([{ bearer: [] }])
    expect(paths['/api/person'].post.parameters).toMatchObject([{ name: 'Idempotency-Key', in: 'header' }])
    const { schema } = paths['/api/person'].post.requestBody.content['application/json']
    expect(schema.required).toEqual(['firstName', 'surname'])
    expect(JSON.stringify(schema.properties.email)).toContain('string')
  })

  it('reports its health to anyone, under a strict content security policy', async () => {
    const { url } = await sharedServer()
    const [alive, ready, missing] = await Promise.all(
      ['healthz', 'readyz', 'api/nothing'].map((path) => fetch(`${url}/${path}`)),
    )

    expect([alive.status, ready.status, missing.status]).toEqual([200, 200, 404])
    expect(alive.headers.get('content-security-policy')).toContain("default-src 'self'")
  })
})
