import { Zip, ZipDeflate, ZipPassThrough } from 'fflate'

type Piece = string | Uint8Array

export interface ZipEntry {
  path: string
  /** A picture or a PDF, which deflating would not shrink. */
  isPacked?: boolean
  content: AsyncIterable<Piece> | Iterable<Piece>
}

/** Holds one piece at a time. The format allows 4 GB and 65,535 entries. */
export async function* writeZip(
  entries: AsyncIterable<ZipEntry> | Iterable<ZipEntry>,
): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = []
  const zip = new Zip((error, bytes) => {
    if (error) throw error
    if (bytes.length > 0) written.push(bytes)
  })
  for await (const { path, isPacked, content } of entries) {
    const entry = isPacked ? new ZipPassThrough(path) : new ZipDeflate(path, { level: 3 })
    zip.add(entry)
    for await (const piece of content) {
      entry.push(typeof piece === 'string' ? Buffer.from(piece) : piece)
      yield* written.splice(0)
    }
    entry.push(new Uint8Array(), true)
  }
  zip.end()
  yield* written
}
