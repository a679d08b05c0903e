import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { parseJson } from '#contracts/core/parse-json.ts'
import { OperatorError } from '#platform/errors.ts'
import { type Entry, FORMAT, objectLine, opening } from './archive-format.ts'

const NEWLINE = 0x0a
const OPENING_BRACKET = 0x5b
const CHUNK_BYTES = 256 * 1024
const LONGEST_LINE_BYTES = 256 * 1024 * 1024

const notABackup = (path: string): OperatorError => new OperatorError(`${path} is not a Lintel backup.`)
const cutShort = (path: string): OperatorError =>
  new OperatorError(`${path} is cut short. Copy it again, or use another backup.`)
const damaged = (path: string): OperatorError =>
  new OperatorError(`${path} is damaged. Copy it again, or use another backup.`)

/** A browser or a curious operator may have unpacked it, and it is no less a backup for that. */
async function unpack(path: string): Promise<AsyncIterable<Buffer>> {
  const [start] = (await createReadStream(path, { end: 1 }).toArray()) as Buffer[]
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES })
  const isPacked = start?.toString('hex') === '1f8b'
  return isPacked ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : file
}

/** Each with its newline. */
async function* readLines(path: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = []
  try {
    for await (let chunk of await unpack(path)) {
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end + 1)])
        pieces = []
        chunk = chunk.subarray(end + 1)
      }
      if (pieces.push(chunk) > LONGEST_LINE_BYTES / CHUNK_BYTES) throw damaged(path)
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    if (code === 'ENOENT') throw new OperatorError(`There is no file at ${path}.`)
    if (code === 'EISDIR') throw new OperatorError(`${path} is a folder. Name one of the backups in it.`)
    if (code === 'Z_BUF_ERROR') throw cutShort(path)
    throw code?.startsWith('Z_') ? damaged(path) : error
  }
}

function checkOpening(path: string, line: Buffer): void {
  const format = parseJson(opening, line.toString())?.format
  if (format === undefined) throw notABackup(path)
  if (format > FORMAT) {
    throw new OperatorError(
      `${path} is in format ${format}, from a newer release of Lintel. Restore it with that release, or a later one.`,
    )
  }
}

/** The checksum comes last, so nothing that this yields can be trusted until it has ended. */
export async function* readArchive(path: string): AsyncGenerator<Entry> {
  const hash = createHash('sha256')
  let hasBegun = false
  let hasEnded = false
  for await (const line of readLines(path)) {
    if (!hasBegun) checkOpening(path, line)
    hasBegun = true
    const entry =
      line[0] === OPENING_BRACKET
        ? ({ type: 'rows', json: line.toString() } as const)
        : parseJson(objectLine, line.toString())
    if (!entry || hasEnded) throw damaged(path)

    if (entry.type === 'end') {
      if (entry.sha256 !== hash.digest('hex')) throw damaged(path)
      hasEnded = true
    } else {
      hash.update(line)
      yield entry
    }
  }
  if (!hasEnded) throw hasBegun ? cutShort(path) : notABackup(path)
}
