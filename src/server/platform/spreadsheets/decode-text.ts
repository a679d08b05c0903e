import { isUtf8 } from 'node:buffer'

const SNIFFED_BYTES = 2000

interface DecodedText {
  text: string
  encoding: string
}

function decode(bytes: Uint8Array, encoding: string): DecodedText {
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses ’ and €.
  const decoder = new TextDecoder(encoding)
  return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding }
}

/** By its byte-order mark, or by the zero bytes that stand beside each Latin letter. */
export function utf16In(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const start = bytes.subarray(0, SNIFFED_BYTES)
  const isZeroAt = (parity: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length > start.length / 4
  if (isZeroAt(0) === isZeroAt(1)) return undefined
  return isZeroAt(1) ? 'utf-16le' : 'utf-16be'
}

/** True where some lines are UTF-8 beyond doubt, as when rows from another program were appended. */
function hasUtf8Letters(bytes: Buffer): boolean {
  return /[\xC3-\xC5][\x80-\xBF]|\xE2\x80[\x90-\xA6]/.test(bytes.toString('latin1'))
}

/** Reads the UTF-8 sequences in text that is otherwise in a single-byte encoding. */
function decodeMixed(bytes: Buffer, encoding: string): DecodedText {
  const single = new TextDecoder(encoding)
  const text = bytes.toString('latin1').replace(/[\x80-\xFF]+/g, (run) => {
    const runBytes = Buffer.from(run, 'latin1')
    return isUtf8(runBytes) ? runBytes.toString() : single.decode(runBytes, { stream: true })
  })
  return { text, encoding }
}

/** Unicode shows itself. Anything else is read in the given encoding, or as Excel saves it in Britain. */
export function decodeText(bytes: Buffer, otherwise = 'windows-1252'): DecodedText {
  const utf16 = utf16In(bytes)
  if (utf16) return decode(bytes, utf16)
  if (isUtf8(bytes)) return decode(bytes, 'utf-8')
  const isMixed = otherwise === 'windows-1252' && hasUtf8Letters(bytes)
  return isMixed ? decodeMixed(bytes, otherwise) : decode(bytes, otherwise)
}
