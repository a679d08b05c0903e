import { randomBytes } from 'node:crypto'
import { describe, expect, it, onTestFinished } from 'vitest'
import { personApi } from '#contracts/people.ts'
import { Api } from '#testing/api.ts'
import { freshDatabase } from '#testing/databases.ts'
import { completeSetup, LintelProcess, serveProcess } from '#testing/lintel-process.ts'
import { addPerson } from '#testing/records.ts'

async function serve(env) {
  const server = await serveProcess(env)
  onTestFinished(() => server.process.stop('SIGKILL'))
  return server
}

async function refusalOf(args, env) {
  const attempt = new LintelProcess(['serve', '--port', '0', ...args], env)
  onTestFinished(() => attempt.stop('SIGKILL'))
  expect(await attempt.exited).toBe(1)
  return attempt.output
}

describe('lintel serve', () => {
  it('names every bad setting before it touches anything', async () => {
    expect(await refusalOf(['--port', 'eighty'], { LINTEL_SECRET_KEY: 'short' })).toBe(
      'These settings are not valid:\n  PORT must be a whole number from 0 to 65535\n  LINTEL_SECRET_KEY must be 32 bytes, in base64\n',
    )
  })

  it('keeps what it acknowledged through SIGKILL, and finishes requests in hand on SIGTERM', async () => {
    const env = await freshDatabase()
    const first = await serve(env)
    const { token } = await completeSetup(first)
    await addPerson(new Api(first.url, token))
    await first.process.stop('SIGKILL')

    const second = await serve(env)
    const api = new Api(second.url, token)
    expect((await api.call(personApi.list)).totalCount).toBe(1)
    expect(second.process.output).not.toContain('/setup#')

    const body = new TransformStream()
    const writer = body.writable.getWriter()
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
    const slow = fetch(`${second.url}/api/person`, {
      method: 'POST',
      headers,
      body: body.readable,
      duplex: 'half',
    })
    await writer.write(Buffer.from('{"firstName": "Slow",'))
    await api.call(personApi.list)
    const exited = second.process.stop('SIGTERM')
    await expect
      .poll(() =>
        fetch(`${second.url}/readyz`).then(
          (reply) => reply.ok,
          () => false,
        ),
      )
      .toBe(false)
    await writer.write(Buffer.from('"surname": "Typist"}'))
    await writer.close()

    expect((await slow).status).toBe(201)
    expect(await exited).toBe(0)
  })

  it('refuses a folder in use, the wrong key, and a demo on real data', async () => {
    const env = await freshDatabase('embedded')
    const running = await serve(env)
    expect(await refusalOf([], env)).toContain('Another Lintel is using')
    await running.process.stop()

    expect(await refusalOf([], { ...env, LINTEL_SECRET_KEY: randomBytes(32).toString('base64') })).toContain(
      'The encryption key is not the one that this database was made with',
    )
    expect(await refusalOf(['--demo'], env)).toContain("This database is not a demo's")
  })
})
