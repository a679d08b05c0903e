import { createHash, type Hash } from 'node:crypto'
import { OperatorError } from '../errors.ts'
import { type FileStore, isMissing } from './file-store.ts'

const AT_ONCE = 4

interface Copied {
  copied: number
  byteCount: number
  alreadyThere: number
}

async function* hashing(source: AsyncIterable<Uint8Array>, hash: Hash): AsyncIterable<Uint8Array> {
  for await (const bytes of source) {
    hash.update(bytes)
    yield bytes
  }
}

/** False if the file was deleted first. */
async function copyFile(from: FileStore, to: FileStore, fileId: string): Promise<boolean> {
  const [sent, kept] = [createHash('sha256'), createHash('sha256')]
  try {
    await to.put(fileId, hashing(from.stream(fileId), sent))
  } catch (error) {
    if (isMissing(error)) return false
    throw error
  }
  for await (const bytes of to.stream(fileId)) kept.update(bytes)
  if (sent.digest('hex') === kept.digest('hex')) return true
  await to.remove(fileId)
  throw new OperatorError(`The copy of ${fileId} in ${to.location} was not the same, and has been removed.`)
}

/** A file never changes once it is written, so one of the same name and size is the same, and a second run adds only what is new. */
export async function copyFiles(from: FileStore, to: FileStore): Promise<Copied> {
  const sizes = new Map<string, number>()
  for await (const { fileId, byteCount } of to.list()) sizes.set(fileId, byteCount)

  const tally = { copied: 0, byteCount: 0, alreadyThere: 0 }
  const files = from.list()
  async function work(): Promise<void> {
    for await (const { fileId, byteCount } of files) {
      if (sizes.get(fileId) === byteCount) tally.alreadyThere++
      else if (await copyFile(from, to, fileId)) {
        tally.copied++
        tally.byteCount += byteCount
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  return tally
}
