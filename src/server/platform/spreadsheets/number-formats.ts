import { dateOfSerial } from './serial-dates.ts'
import type { Cell } from './sheet.ts'
import type { XmlArchive } from './xml-archive.ts'

/** Turns a number into what its style shows, where that changes its meaning. */
export type NumberReader = (value: number, styleIndex: number) => Cell

type Look = 'date' | { zeros: number } | undefined

/** The built-in formats that show a date, in ECMA-376 part 1, 18.8.30. */
const BUILT_IN_DATES = new Set([14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58])
const DAYS_FROM_1900_TO_1904 = 1462
/** Excel keeps no more. The digits beyond are the noise of binary fractions. */
const SIGNIFICANT_DIGITS = 15

function lookOf(formatId: number, code: string | undefined): Look {
  if (code === undefined) return BUILT_IN_DATES.has(formatId) ? 'date' : undefined
  if (/^0{2,20}$/.test(code)) return { zeros: code.length }
  const withoutLiterals = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '')
  return /[dy]/i.test(withoutLiterals) ? 'date' : undefined
}

async function readLooks(archive: XmlArchive, path: string): Promise<Look[]> {
  const codes = new Map<number, string | undefined>()
  const looks: Look[] = []
  let section = ''
  await archive.read(path, {
    open(name, { numFmtId, formatCode }) {
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name
      const formatId = Number(numFmtId)
      if (name === 'numFmt' && section === 'numFmts') codes.set(formatId, formatCode)
      if (name === 'xf' && section === 'cellXfs') looks.push(lookOf(formatId, codes.get(formatId)))
    },
  })
  return looks
}

export async function readNumberFormats(
  archive: XmlArchive,
  stylesPath: string | undefined,
  countsFrom1904: boolean,
): Promise<NumberReader> {
  const looks = stylesPath ? await readLooks(archive, stylesPath) : []
  return (value, styleIndex) => {
    const look = looks[styleIndex]
    if (look === 'date') {
      const text = dateOfSerial(countsFrom1904 ? value + DAYS_FROM_1900_TO_1904 : value)
      if (text) return { type: 'date', text }
    } else if (look && Number.isSafeInteger(value) && value >= 0) {
      return { type: 'padded-number', text: String(value).padStart(look.zeros, '0') }
    }
    return Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS))
  }
}
