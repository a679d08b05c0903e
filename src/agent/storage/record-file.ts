import { constants } from 'node:fs'
import { open, stat } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { readIfPresent, replaceFile, syncFolderOf } from './durable-files.ts'

const NEWLINE = 0x0a
const CRC_DIGITS = 8

const crcOf = (record: string | Buffer): string => crc32(record).toString(16).padStart(CRC_DIGITS, '0')
const lineOf = (record: string): string => `${crcOf(record)} ${record}\n`

/**
 * A file of one-line records, each behind its CRC, which is only ever added to or replaced whole.
 * Its owner must make one change at a time.
 */
export class RecordFile {
  readonly path: string
  /** Where the last whole record ends. Anything beyond was torn by a crash, and is written over. */
  byteCount = 0

  constructor(path: string) {
    this.path = path
  }

  /** The records that are whole. Call it before adding to a file that may exist. */
  async read(): Promise<string[]> {
    const bytes = await readIfPresent(this.path)
    const records: string[] = []
    let start = 0
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      const record = bytes.subarray(start + CRC_DIGITS + 1, end)
      if (bytes.toString('latin1', start, start + CRC_DIGITS) === crcOf(record)) {
        records.push(record.toString())
        this.byteCount = end + 1
      }
      start = end + 1
    }
    return records
  }

  /** Resolves once the records are on disk. */
  async append(records: readonly string[]): Promise<void> {
    const bytes = Buffer.from(records.map(lineOf).join(''))
    const file = await open(this.path, constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND, 0o600)
    try {
      await file.truncate(this.byteCount)
      await file.appendFile(bytes)
      await file.datasync()
    } finally {
      await file.close()
    }
    if (this.byteCount === 0) await syncFolderOf(this.path)
    this.byteCount += bytes.length
  }

  async replace(records: Iterable<string>): Promise<void> {
    await replaceFile(this.path, linesOf(records))
    this.byteCount = (await stat(this.path)).size
  }
}

function* linesOf(records: Iterable<string>): Iterable<string> {
  for (const record of records) yield lineOf(record)
}
