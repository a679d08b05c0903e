import { setImmediate as nextTurn } from 'node:timers/promises'
import { SaxesParser } from 'saxes'
import yauzl from 'yauzl'
import { tooLarge } from '../errors.ts'
import type { OnProgress } from '../pacing.ts'
import { utf16In } from './decode-text.ts'

const MAX_UNPACKED_MEGABYTES = 200
const MAX_PARTS = 10_000
const SLICE_BYTES = 64 * 1024

export type Attributes = Record<string, string | undefined>

/** Elements are named without their prefix, as each program chooses its own. */
interface XmlVisitor {
  open?(this: void, name: string, attributes: Attributes): void
  text?(this: void, text: string): void
  close?(this: void, name: string): void
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1)

/** A zip of XML parts, read as streams and never unpacked whole. */
export class XmlArchive {
  readonly #zip: yauzl.ZipFile
  readonly #parts = new Map<string, yauzl.Entry>()
  readonly #onProgress: OnProgress
  #unpackedBytes = 0
  #bytesRead = 0

  private constructor(zip: yauzl.ZipFile, onProgress: OnProgress) {
    this.#zip = zip
    this.#onProgress = onProgress
  }

  static async open(bytes: Buffer, onProgress: OnProgress): Promise<XmlArchive> {
    const zip = await yauzl.fromBufferPromise(bytes, { lazyEntries: true })
    if (zip.entryCount > MAX_PARTS) throw tooLarge(`The workbook has more than ${MAX_PARTS} parts`)
    const archive = new XmlArchive(zip, onProgress)
    for await (const entry of zip.eachEntry()) {
      archive.#parts.set(entry.fileName.toLowerCase(), entry)
      // yauzl fails a part that outgrows the size it declares, so these sizes can be trusted.
      archive.#unpackedBytes += entry.uncompressedSize
    }
    requireWithinLimit(archive.#unpackedBytes)
    return archive
  }

  has(path: string): boolean {
    return this.#parts.has(path.toLowerCase())
  }

  async read(path: string, { open, text, close }: XmlVisitor): Promise<void> {
    const entry = this.#parts.get(path.toLowerCase())
    if (!entry) throw new Error(`${path} is missing`)
    // One part can be named as many sheets.
    requireWithinLimit(this.#bytesRead + entry.uncompressedSize)

    const parser = new SaxesParser({ position: false, xmlns: false })
    if (open) parser.on('opentag', (tag) => open(localName(tag.name), tag.attributes))
    if (close) parser.on('closetag', (tag) => close(localName(tag.name)))
    if (text) parser.on('text', text)
    if (text) parser.on('cdata', text)

    let decoder: TextDecoder | undefined
    for await (const chunk of (await this.#zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(utf16In(chunk) ?? 'utf-8')
      for (let from = 0; from < chunk.length; from += SLICE_BYTES) {
        parser.write(decoder.decode(chunk.subarray(from, from + SLICE_BYTES), { stream: true }))
        await nextTurn()
      }
      this.#bytesRead += chunk.length
      this.#onProgress(this.#bytesRead / this.#unpackedBytes)
    }
    parser.close()
  }

  /** The attributes of every element in a small part, by the element's name. */
  async elements(path: string): Promise<(name: string) => Attributes[]> {
    const found = new Map<string, Attributes[]>()
    await this.read(path, {
      open(name, attributes) {
        const list = found.get(name) ?? []
        if (list.length < MAX_PARTS) list.push(attributes)
        found.set(name, list)
      },
    })
    return (name) => found.get(name) ?? []
  }
}

function requireWithinLimit(byteCount: number): void {
  if (byteCount > MAX_UNPACKED_MEGABYTES * 1024 * 1024) {
    throw tooLarge(`The workbook unpacks to more than the limit of ${MAX_UNPACKED_MEGABYTES} MB`)
  }
}
