import { randomBytes, randomUUID } from 'node:crypto'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { ListMultipartUploadsCommand, ListObjectsV2Command, PutObjectCommand } from '@aws-sdk/client-s3'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { documentApi } from '#contracts/documentation.ts'
import { systemHealthApi } from '#contracts/system-health.ts'
import { Api, formWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { freshDatabase, scratchFolder } from '#testing/databases.ts'
import { LintelProcess } from '#testing/lintel-process.ts'
import { startS3, WEED } from '#testing/s3.ts'
import { startTestServer } from '#testing/server.ts'
import { newStaff } from '#testing/tenant.ts'
import { DAY_MS } from '../clock.ts'
import { readConfig } from '../config.ts'
import { sweepUnclaimedFiles } from './files.ts'
import { openFileStore } from './open-file-store.ts'

const MEGABYTE = 1024 * 1024

const open = (settings) => openFileStore(readConfig({ LINTEL_DATA: scratchFolder(), ...settings }))

async function listOf(store, options) {
  const files = []
  for await (const { fileId, byteCount } of store.list(options)) files.push([fileId, byteCount])
  return Object.fromEntries(files)
}

async function* inPieces(bytes) {
  for (let at = 0; at < bytes.length; at += 100_000) yield bytes.subarray(at, at + 100_000)
}

function behavesAsAStore(settings) {
  it('gives back what it was given, whole, in parts and as a stream', async () => {
    const store = await open(settings())
    const [large, small, empty] = [randomUUID(), randomUUID(), randomUUID()]
    const bytes = randomBytes(11 * MEGABYTE)
    await store.put(large, inPieces(bytes))
    await store.put(small, Buffer.from('0123456789'))
    await store.put(empty, inPieces(Buffer.alloc(0)))

    expect((await buffer(store.stream(large))).equals(bytes)).toBe(true)
    expect([await store.get(small), await store.get(empty)].map(String)).toEqual(['0123456789', ''])
    const parts = await Promise.all([2, 8, 10].map((offset) => store.getPart(small, offset, 4)))
    expect(parts.map(String)).toEqual(['2345', '89', ''])
    expect(await listOf(store)).toEqual({ [large]: bytes.length, [small]: 10, [empty]: 0 })

    await store.remove(small)
    await store.remove(small)
    for (const read of [
      () => store.get(small),
      () => store.getPart(small, 0, 1),
      () => buffer(store.stream(small)),
    ])
      await expect(read()).rejects.toMatchObject({ code: 'ENOENT' })
  })

  it.each([1, 11])(
    'keeps nothing of a write that fails after %i MB, and passes its error on',
    async (megabytes) => {
      const store = await open(settings())
      const cause = new Error('The upload was cut short')
      async function* failing() {
        yield* inPieces(randomBytes(megabytes * MEGABYTE))
        throw cause
      }
      await expect(store.put(randomUUID(), failing())).rejects.toBe(cause)
      expect(await listOf(store, { withLeftovers: true })).toEqual({})
    },
  )
}

describe('files on disk', () => {
  behavesAsAStore(() => ({}))
})

describe('the settings for S3', () => {
  it('must be whole, and never fall back on credentials that were not asked for', () => {
    expect(() => readConfig({ LINTEL_S3_BUCKET: 'doors' })).toThrow(
      /ACCESS_KEY_ID is needed.*SECRET_ACCESS_KEY is needed.*LINTEL_S3_REGION or LINTEL_S3_ENDPOINT is needed/s,
    )
    expect(() => readConfig({ LINTEL_S3_REGION: 'eu-west-2' })).toThrow('LINTEL_S3_BUCKET is needed')
    expect(() => readConfig({ LINTEL_S3_BUCKET: 's3://doors' })).toThrow("the bucket's name alone")
    const ofAws = { LINTEL_S3_BUCKET: 'doors', LINTEL_S3_REGION: 'eu-west-2', LINTEL_S3_CREDENTIALS: 'aws' }
    expect(readConfig({ ...ofAws, LINTEL_S3_PREFIX: '/a/b/' }).s3).toMatchObject({
      prefix: 'a/b/',
      keys: undefined,
    })
  })
})

// The database makes no difference to these, so the run on PostgreSQL leaves them out.
describe.runIf(WEED && !process.env.LINTEL_TEST_DATABASE_URL)('files in S3', () => {
  let s3
  beforeAll(async () => {
    s3 = await startS3()
    return s3.stop
  }, 120_000)
  afterAll(async () => {
    const { Uploads = [] } = await s3.client.send(new ListMultipartUploadsCommand({ Bucket: s3.bucket }))
    if (Uploads.length > 0) throw new Error('A failed upload left its parts in the bucket')
  })

  behavesAsAStore(() => s3.settings())

  it('lends a file to another process only for as long as it is needed', async () => {
    const store = await open(s3.settings())
    const fileId = randomUUID()
    await store.put(fileId, Buffer.from('text'))
    const [path, existed] = await store.withPath(fileId, async (it) => [it, existsSync(it)])
    expect([existed, existsSync(path)]).toEqual([true, false])
  })

  it('names a wrong bucket, key, secret or right at start-up', async () => {
    const refusalOf = (wrong) => open({ ...s3.settings(), ...wrong }).catch((error) => error.message)
    expect(await refusalOf({ LINTEL_S3_BUCKET: 'lintle' })).toMatch(/s3:\/\/lintle\/.*Check LINTEL_S3_BUCKET/)
    expect(await refusalOf({ LINTEL_S3_ACCESS_KEY_ID: 'nobody' })).toMatch('Check LINTEL_S3_ACCESS_KEY_ID')
    expect(await refusalOf({ LINTEL_S3_SECRET_ACCESS_KEY: 'wrong' })).toMatch(
      'Check LINTEL_S3_SECRET_ACCESS_KEY',
    )
    expect(await refusalOf(s3.readOnly)).toMatch('these credentials may not write files there')
  })

  it("takes over a server's files, serves and reads them, sweeps only its own, and gives them back", async () => {
    const env = await freshDatabase()
    const settings = s3.settings()
    async function serve(extra) {
      const server = await startTestServer({ ...env, LINTEL_LOG_LEVEL: 'silent', ...extra })
      onTestFinished(server.stop)
      return server
    }
    async function copy(...flags) {
      const command = new LintelProcess(['copy-files', ...flags], { ...env, ...settings })
      expect(await command.exited, command.output).toBe(0)
      expect(command.output).not.toContain('Warning')
      return command.output
    }
    const onDisk = await serve({})
    const { api: before } = await newStaff(onDisk)
    const old = await before.call(documentApi.upload, { title: 'Old' }, formWith('old.txt', 'from the disk'))
    await onDisk.stop()

    const server = await serve(settings)
    const api = new Api(server.url, before.token)
    const faults = async () => (await api.call(systemHealthApi.get)).instances.map((it) => it.storage.fault)
    expect(await faults()).toEqual([expect.stringContaining('Files that the database names are missing')])
    expect(await copy('--to', 's3')).toContain('Copied and checked: 1 ')
    expect(await copy('--to', 's3')).toMatch(/Copied and checked: 0 .*Already there: 1/s)
    expect(await faults()).toEqual([null])
    expect((await api.call(documentApi.file, { documentId: old.documentId })).body).toEqual(
      Buffer.from('from the disk'),
    )

    await api.call(documentApi.upload, { title: 'New' }, formWith('new.txt', 'escutcheon'))
    expect((await api.call(documentApi.list, { query: 'escutcheon' })).totalCount).toBe(1)
    expect(readdirSync(join(env.LINTEL_DATA, 'files'))).toHaveLength(1)

    const Prefix = `${settings.LINTEL_S3_PREFIX}/`
    const [unclaimed, ...foreign] = [randomUUID(), 'notes.txt', `theirs/${randomUUID()}`].map(
      (it) => Prefix + it,
    )
    for (const Key of [unclaimed, ...foreign])
      await s3.client.send(new PutObjectCommand({ Bucket: s3.bucket, Key, Body: 'x' }))
    clock.advance(2 * DAY_MS)
    await sweepUnclaimedFiles.run(server.platform, {})
    const { Contents } = await s3.client.send(new ListObjectsV2Command({ Bucket: s3.bucket, Prefix }))
    expect(Contents.map(({ Key }) => Key)).toEqual(expect.arrayContaining(foreign))
    expect(Object.keys(await listOf(server.platform.files))).toHaveLength(2)

    const elsewhere = scratchFolder()
    await copy('--to', 'disk', '--data', elsewhere)
    expect(await listOf(await open({ LINTEL_DATA: elsewhere }))).toEqual(await listOf(server.platform.files))
  })
})
