import { MINUTE_MS } from '../clock.ts'

const SERIAL_OF_1970 = 25_569
const LAST_SERIAL = 2_958_465
const MINUTES_PER_DAY = 24 * 60
/** 17:00 is stored as a fraction that falls just short of it. */
const ROUNDING_MINUTES = 0.001
/** From 1954 to 2173: any other number in a column of dates is more likely a mistake. */
const LIKELY_SERIAL = /^[2-9]\d{4}(\.\d+)?$/

/** The date that a spreadsheet keeps as a count of days, as `2027-06-30` or `2027-06-30T17:00`. */
export function dateOfSerial(serial: number): string | undefined {
  if (serial < 1 || serial >= LAST_SERIAL + 1) return undefined
  const minutes = Math.floor((serial - SERIAL_OF_1970) * MINUTES_PER_DAY + ROUNDING_MINUTES)
  return new Date(minutes * MINUTE_MS).toISOString().slice(0, 16).replace('T00:00', '')
}

/** For a column of dates, where one that has lost its format shows as 46568. */
export function withSerialAsDate(text: string): string {
  return (LIKELY_SERIAL.test(text) && dateOfSerial(Number(text))) || text
}

/** The count of days for a date that Lintel has printed, as `30/06/2027` or `30/06/2027 17:00`. */
export function serialOfPrinted(text: string): { serial: number; hasTime: boolean } | undefined {
  const [, day, month, year, time] = /^(\d\d)\/(\d\d)\/(\d{4})(?: (\d\d:\d\d))?$/.exec(text) ?? []
  const minutes = Date.parse(`${year}-${month}-${day}T${time ?? '00:00'}Z`) / MINUTE_MS
  // Spreadsheets disagree about early dates, so those stay as text.
  if (!year || !(minutes >= 0)) return undefined
  return { serial: minutes / MINUTES_PER_DAY + SERIAL_OF_1970, hasTime: time !== undefined }
}
