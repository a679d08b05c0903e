import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CreateBucketCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3'
import { scratchFolder } from './databases.ts'

const START_MS = 90_000
const BUCKET = 'lintel'
const LISTENERS = ['master', 'volume', 'filer', 's3'].flatMap((it) => [`${it}.port`, `${it}.port.grpc`])

/** SeaweedFS, if it is installed. */
export const WEED = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'weed'))
  .find((path) => existsSync(path))

interface S3Server {
  client: S3Client
  bucket: string
  /** The variables for a store under a prefix of its own. */
  settings(this: void): Record<string, string>
  /** Those of a key that may only read and list. */
  readOnly: Record<string, string>
  stop(this: void): Promise<void>
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => (server.address() as AddressInfo).port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

/** A real S3-compatible server that checks signatures. It listens only on loopback, and reports to nobody. */
export async function startS3(): Promise<S3Server> {
  if (!WEED) throw new Error("SeaweedFS's weed is not on PATH")
  const folder = scratchFolder()
  const secretKey = randomBytes(20).toString('hex')
  const identities = Object.entries({ admin: ['Admin'], reader: ['Read', 'List'] }).map(
    ([name, actions]) => ({
      name,
      actions,
      credentials: [{ accessKey: name, secretKey }],
    }),
  )
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }))

  const ports = await freePorts(LISTENERS.length)
  const flags = [
    ...LISTENERS.map((name, index) => `-${name}=${ports[index]}`),
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-master.telemetry=false',
    '-master.peers=none',
    '-s3',
    '-s3.config=s3.json',
    '-s3.port.iceberg=0',
    '-s3.iam=false',
    '-filer.localSocket=filer.sock',
    '-s3.localSocket=s3.sock',
    `-dir=${folder}`,
    '-master.volumeSizeLimitMB=512',
    '-volume.max=32',
    '-volume.minFreeSpace=0',
  ]
  const child = spawn(WEED, ['server', ...flags], { cwd: folder, env: { HOME: folder }, stdio: 'ignore' })
  const exited = once(child, 'exit')

  const endpoint = `http://127.0.0.1:${ports[LISTENERS.indexOf('s3.port')]}`
  const client = new S3Client({
    endpoint,
    region: 'us-east-1',
    defaultsMode: 'standard',
    forcePathStyle: true,
    credentials: { accessKeyId: 'admin', secretAccessKey: secretKey },
  })
  async function stop(): Promise<void> {
    client.destroy()
    child.kill('SIGKILL')
    await exited
  }

  const deadline = Date.now() + START_MS
  async function untilDone(attempt: () => Promise<unknown>): Promise<void> {
    try {
      await attempt()
    } catch (error) {
      if (child.exitCode === null && Date.now() < deadline) return sleep(200).then(() => untilDone(attempt))
      await stop()
      throw error
    }
  }
  await untilDone(() => client.send(new CreateBucketCommand({ Bucket: BUCKET })))
  await untilDone(() => client.send(new PutObjectCommand({ Bucket: BUCKET, Key: 'ready', Body: 'ready' })))

  return {
    client,
    bucket: BUCKET,
    settings: () => ({
      LINTEL_S3_BUCKET: BUCKET,
      LINTEL_S3_PREFIX: randomBytes(6).toString('hex'),
      LINTEL_S3_ENDPOINT: endpoint,
      LINTEL_S3_ACCESS_KEY_ID: 'admin',
      LINTEL_S3_SECRET_ACCESS_KEY: secretKey,
    }),
    readOnly: { LINTEL_S3_ACCESS_KEY_ID: 'reader' },
    stop,
  }
}
