import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import {
  DeleteObjectCommand,
  GetObjectCommand,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from '@aws-sdk/client-s3'
import { type FileStore, isListed } from './file-store.ts'
import { checkBucket } from './s3-check.ts'
import type { S3Settings } from './s3-settings.ts'
import { type S3Object, uploadStream } from './s3-upload.ts'

const RANGE_NOT_SATISFIABLE = 416

function connect({ endpoint, region, isPathStyle, keys }: S3Settings): S3Client {
  // The warning is about later versions of the SDK than the pinned one, so an operator can do nothing about it.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true'
  return new S3Client({
    region,
    ...(endpoint && { endpoint }),
    ...(keys && { credentials: { ...keys } }),
    forcePathStyle: isPathStyle,
    // Or the machine's own AWS settings could send files elsewhere, or have it ask a metadata service for its region.
    ignoreConfiguredEndpointUrls: true,
    defaultsMode: 'standard',
    // Many other servers refuse the SDK's optional checksums. Each part's SHA-256 is in its signature in any case.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 5000, socketTimeout: 60_000 },
  })
}

export async function openS3Store(settings: S3Settings): Promise<FileStore> {
  const { bucket: Bucket, prefix } = settings
  const client = connect(settings)
  const objectOf = (fileId: string): S3Object => ({ Bucket, Key: prefix + fileId })

  async function* read(fileId: string, Range?: string): AsyncIterable<Uint8Array> {
    try {
      const { Body } = await client.send(new GetObjectCommand({ ...objectOf(fileId), Range }))
      yield* Body as Readable
    } catch (error) {
      if (!(error instanceof S3ServiceException)) throw error
      if (error.name === 'NoSuchKey')
        throw Object.assign(new Error(`ENOENT: the bucket has no file ${fileId}`), { code: 'ENOENT' })
      if (error.$metadata.httpStatusCode !== RANGE_NOT_SATISFIABLE) throw error
    }
  }

  const store: FileStore = {
    location: `s3://${Bucket}/${prefix}`,
    async put(fileId, bytes) {
      if (bytes instanceof Uint8Array)
        await client.send(new PutObjectCommand({ ...objectOf(fileId), Body: bytes }))
      else await uploadStream(client, objectOf(fileId), bytes)
    },
    get: (fileId) => buffer(read(fileId)),
    async getPart(fileId, offset, byteCount) {
      const part = Buffer.allocUnsafe(byteCount)
      let filled = 0
      for await (const bytes of byteCount > 0
        ? read(fileId, `bytes=${offset}-${offset + byteCount - 1}`)
        : []) {
        part.set(bytes, filled)
        filled += bytes.length
      }
      return part.subarray(0, filled)
    },
    stream: (fileId) => read(fileId),
    async withPath(fileId, borrow) {
      const folder = await mkdtemp(join(tmpdir(), 'lintel-file-'))
      try {
        await writeFile(join(folder, fileId), read(fileId))
        return await borrow(join(folder, fileId))
      } finally {
        await rm(folder, { recursive: true, force: true })
      }
    },
    async remove(fileId) {
      await client.send(new DeleteObjectCommand(objectOf(fileId)))
    },
    async *list(options) {
      for await (const page of paginateListObjectsV2(
        { client },
        { Bucket, Prefix: prefix, Delimiter: '/' },
      )) {
        for (const { Key = '', Size = 0, LastModified = new Date() } of page.Contents ?? []) {
          const fileId = Key.slice(prefix.length)
          if (isListed(fileId, options)) yield { fileId, byteCount: Size, writtenAt: LastModified }
        }
      }
    },
  }
  await checkBucket(client, store, settings)
  return store
}
