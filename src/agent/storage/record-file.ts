import { constants } from 'node:fs'
import { type FileHandle, open } from 'node:fs/promises'
import { crc32 } from 'node:zlib'
import { ignoreAbsence, swapIn, syncFolderOf } from './durable-files.ts'

const NEWLINE = 0x0a
const CRC_DIGITS = 8
const READ_BYTES = 256 * 1024

const crcOf = (record: Buffer): string => crc32(record).toString(16).padStart(CRC_DIGITS, '0')

/**
 * A file of one-line records, each behind its CRC, which is only ever added to or replaced whole.
 * Its owner must make one change at a time, and follow an append that failed with the same records.
 */
export class RecordFile {
  readonly path: string
  /** Where the last whole record ends. Anything beyond is spare, or was torn by a crash, and is written over. */
  byteCount = 0
  readonly #spareBytes: number
  #isNameSynced = false

  /** Spare bytes are zeros kept beyond the last record, so that the next few fit even on a full disk. */
  constructor(path: string, spareBytes = 0) {
    this.path = path
    this.#spareBytes = spareBytes
  }

  /** Gives the records that are whole, one at a time. Call it before adding to a file that may exist. */
  async read(take: (record: string) => void): Promise<void> {
    const file = await open(this.path).catch(ignoreAbsence)
    if (!file) return
    try {
      let buffer = Buffer.allocUnsafe(READ_BYTES)
      for (let position = 0; ; ) {
        const { bytesRead } = await file.read(buffer, 0, buffer.length, position)
        const taken = this.#takeLines(buffer.subarray(0, bytesRead), position, take)
        if (bytesRead < buffer.length) return
        if (taken === 0) buffer = Buffer.allocUnsafe(2 * buffer.length)
        position += taken
      }
    } finally {
      await file.close()
    }
  }

  /** Resolves once the records are on disk. */
  async append(records: readonly string[]): Promise<void> {
    const bytes = linesOf(records)
    const end = this.byteCount + bytes.length
    const file = await open(this.path, constants.O_WRONLY | constants.O_CREAT, 0o600)
    try {
      if (this.#spareBytes === 0) await file.truncate(this.byteCount)
      await writeAt(file, bytes, this.byteCount)
      await this.#keepSpare(file, end)
      await file.datasync()
    } finally {
      await file.close()
    }
    await this.#syncName()
    this.byteCount = end
  }

  async replace(records: Iterable<string>): Promise<void> {
    this.byteCount = await swapIn(this.path, eachAsLine(records))
    this.#isNameSynced = false
    await this.append([])
  }

  /** Returns how many of the bytes were whole lines. */
  #takeLines(bytes: Buffer, position: number, take: (record: string) => void): number {
    let start = 0
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      const record = bytes.subarray(start + CRC_DIGITS + 1, end)
      if (bytes.toString('latin1', start, start + CRC_DIGITS) === crcOf(record)) {
        take(record.toString())
        this.byteCount = position + end + 1
      }
      start = end + 1
    }
    return start
  }

  async #keepSpare(file: FileHandle, end: number): Promise<void> {
    if (this.#spareBytes === 0) return
    const { size } = await file.stat()
    if (size - end >= this.#spareBytes) return
    // The records are written. A disk with no room for more is what the spare is for.
    await writeAt(file, Buffer.alloc(end + 2 * this.#spareBytes - size), size).catch(() => {})
  }

  async #syncName(): Promise<void> {
    if (!this.#isNameSynced) await syncFolderOf(this.path)
    this.#isNameSynced = true
  }
}

/** A disk that is filling takes part of a write, and fails only the next. */
async function writeAt(file: FileHandle, bytes: Buffer, position: number): Promise<void> {
  for (let done = 0; done < bytes.length; ) {
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten
  }
}

/** Made in place, as a record can be a quarter of a megabyte. */
function linesOf(records: readonly string[]): Buffer {
  const bytes = Buffer.allocUnsafe(
    records.reduce((sum, it) => sum + Buffer.byteLength(it) + CRC_DIGITS + 2, 0),
  )
  let start = 0
  for (const record of records) {
    const from = start + CRC_DIGITS + 1
    const end = from + bytes.write(record, from)
    bytes.write(`${crcOf(bytes.subarray(from, end))} `, start)
    start = bytes.writeUInt8(NEWLINE, end)
  }
  return bytes
}

function* eachAsLine(records: Iterable<string>): Iterable<Buffer> {
  for (const record of records) yield linesOf([record])
}
