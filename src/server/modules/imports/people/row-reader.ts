import { email as emailAddress, NAME_LENGTH } from '#contracts/core/fields.ts'
import type { FieldDefinition } from '#contracts/custom-fields.ts'
import {
  type BuiltInField as Field,
  PERSON_IMPORT_FIELDS as LABELS,
  type PersonImportField,
} from '#contracts/person-imports.ts'
import type { FobStatus } from '#domain/access/rules.ts'
import type { CustomValues } from '#domain/custom-values.ts'
import { type KeycodeFormat, keycodeBehindNumber, readKeycode } from '#domain/identifiers/keycode-formats.ts'
import { parsePhoneNumber } from '#domain/identifiers/phone-number.ts'
import { isPin } from '#domain/identifiers/pin.ts'
import { type DateOrder, readWrittenDate } from '#domain/time/written-dates.ts'
import { withSerialAsDate } from '#platform/spreadsheets/serial-dates.ts'
import {
  type Cell,
  isNumberCell,
  type SheetRow,
  textOf,
  withoutFormulaGuard,
} from '#platform/spreadsheets/sheet.ts'
import { NOTHING, ROW_HAS_SLIPPED, SPREADSHEET_ERROR, withoutTextMark } from '../cells.ts'
import type { Table } from '../find-table.ts'
import { keyOf } from './columns.ts'
import { readCustomCell } from './custom-cells.ts'
import { type SplitName, splitName } from './names.ts'
import { fault, type RowDraft } from './row-draft.ts'

interface Formats {
  keycodeFormat: KeycodeFormat
  dateOrder: DateOrder
  timeZone: string
  trustNumberCells: boolean
  /** Those that the file has a column for. */
  customFields: readonly FieldDefinition[]
  adapt?: ((draft: RowDraft, area: string) => void) | undefined
}

const NO_END = /^(never|no (end|expiry)( date)?|indefinite|ongoing|permanent)$/i
const MAX_KEYCODES = 20
const QUOTED_LENGTH = 40

const STATUS_WORDS: [FobStatus, RegExp][] = [
  ['live', /^(live|active|enabled|valid|issued|current|in use|ok|yes|y|true|1)$/i],
  ['lost', /^(lost|missing)$/i],
  ['stolen', /^stolen$/i],
  ['suspicious', /^suspicious$/i],
  ['disabled', /^(disabled|inactive|blocked|barred|suspended|cancelled|revoked|expired|no|n|false|0)$/i],
]

const quoted = (text: string): string =>
  text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text

/** The keycodes in a cell as they are written, with any facility code from a column of its own. */
export function writtenKeycodes(cell: Cell | undefined, facilityCode: Cell | undefined): string[] {
  const facility = textOf(facilityCode)
  return withoutTextMark(textOf(cell))
    .split(/ ?[;|\n] ?|(?<=\w{7})(?: ?[,/&] ?| )(?=\w{7})/)
    .filter((text) => text !== '' && !NOTHING.test(text))
    .map((text) => (facility ? `${facility},${text}` : text))
}

/** Reads each row by itself: what can be told without looking at the client's records. */
export class RowReader {
  readonly #table: Table<PersonImportField>
  readonly #formats: Formats
  #cells: Cell[] = []
  #faults: Pick<RowDraft, 'errors' | 'remedies'> = { errors: [], remedies: [] }

  constructor(table: Table<PersonImportField>, formats: Formats) {
    this.#table = table
    this.#formats = formats
  }

  read({ number, cells }: SheetRow): RowDraft {
    this.#cells = cells
    this.#faults = { errors: [], remedies: [] }
    if (cells.length > this.#table.widthLimit) fault(this.#faults, 'row', ROW_HAS_SLIPPED)

    const { title, firstName, surname } = this.#name()
    const keycodes = this.#keycodes()
    const [site, block, area] = [this.#text('site'), this.#text('block'), this.#text('area')]
    const areaParts = [site, block, area].filter(Boolean)
    const groupCells = this.#table.columnsOf('groups').map((index) => this.#textAt('groups', index))
    const values = {
      title: title || null,
      firstName: firstName || null,
      surname: surname || null,
      email: this.#email(),
      mobile: this.#phone('mobile'),
      phone: this.#phone('phone'),
      company: this.#short('company') || null,
      department: this.#short('department') || null,
      keycode: keycodes[0] ?? null,
      keycodes,
      reference: this.#short('reference') || null,
      pin: this.#pin(),
      status: this.#status(),
      validFrom: this.#date('validFrom'),
      validTo: this.#date('validTo'),
      area: areaParts.join(' / ') || null,
      groups: [],
      customValues: this.#customValues(),
    }
    const personId = this.#text('personId').toLowerCase()
    const draft: RowDraft = {
      row: number,
      action: 'error',
      values,
      notes: [],
      personId,
      areaParts,
      groupCells,
      ...this.#faults,
    }
    this.#formats.adapt?.(draft, area)
    return draft
  }

  #customValues(): CustomValues {
    const values: CustomValues = {}
    for (const field of this.#formats.customFields) {
      const key = keyOf(field)
      const [index = -1] = this.#table.columnsOf(key)
      const written = this.#checkedText(key, field.name, index).replaceAll('\n', ' ')
      // "None" may well be one of the choices.
      const isBlank =
        NOTHING.test(written) && !field.choices.some((it) => it.toLowerCase() === written.toLowerCase())
      const reading = readCustomCell(field, isBlank ? '' : written, this.#formats)
      if ('problem' in reading) fault(this.#faults, key, reading.problem)
      else if (reading.value !== null) values[field.customFieldId] = reading.value
    }
    return values
  }

  #cell(field: Field): Cell | undefined {
    const [index] = this.#table.columnsOf(field)
    return index === undefined ? undefined : this.#cells[index]
  }

  #checkedText(field: PersonImportField, label: string, index: number | undefined): string {
    const text = index === undefined ? '' : withoutFormulaGuard(textOf(this.#cells[index]))
    if (text === '') return text
    if (SPREADSHEET_ERROR.test(text)) {
      fault(this.#faults, field, `${label} is ${text}, a spreadsheet's error in place of a value`)
      return ''
    }
    if (text.includes('\uFFFD')) {
      fault(this.#faults, field, `${label} has a letter that was lost when the file was saved (\uFFFD)`)
    }
    return text
  }

  #textAt(field: Field, index: number | undefined): string {
    const text = this.#checkedText(field, LABELS[field], index)
    if (text === '') return text
    // Null and Nil are names too.
    const isName = field === 'firstName' || field === 'surname'
    return NOTHING.test(text) && !(isName && /^[a-z]+$/i.test(text)) ? '' : text
  }

  #text(field: Field): string {
    return this.#textAt(field, this.#table.columnsOf(field)[0]).replaceAll('\n', ' ')
  }

  #short(field: Field): string {
    const text = this.#text(field)
    if (text.length <= NAME_LENGTH) return text
    fault(this.#faults, field, `${LABELS[field]} must be at most ${NAME_LENGTH} characters`)
    return quoted(text)
  }

  #refuse(field: Field, text: string, problem: string): string {
    fault(this.#faults, field, `${LABELS[field]} ${quoted(text)} ${problem}`)
    return quoted(text)
  }

  #name(): SplitName {
    const [title, firstName, surname] = [
      this.#short('title'),
      this.#short('firstName'),
      this.#short('surname'),
    ]
    const fullName = this.#short('fullName')
    if (fullName === '' || (firstName && surname)) return { title, firstName, surname }
    const split = splitName(fullName)
    // Beside a column of surnames, "Name" is the first name.
    if (surname && surname !== split.surname) return { title, firstName: fullName, surname }
    return { ...split, title: title || split.title }
  }

  #email(): string | null {
    const text = this.#short('email').replace(/^mailto:/i, '')
    if (text === '') return null
    return emailAddress.safeParse(text).data ?? this.#refuse('email', text, 'is not a valid address')
  }

  #phone(field: 'mobile' | 'phone'): string | null {
    const text = withoutTextMark(this.#short(field))
    if (text === '') return null
    if (/\de\+\d/i.test(text))
      return this.#refuse(field, text, "is a spreadsheet's exponent, and its digits are lost")
    return parsePhoneNumber(text) ?? this.#refuse(field, text, 'is not a valid phone number')
  }

  #keycodes(): string[] {
    const written = this.#table.columnsOf('keycode').flatMap((index) => {
      const cell = this.#cells[index]
      if (this.#textAt('keycode', index) === '') return []
      return writtenKeycodes(cell, this.#cell('facilityCode')).map((text) => ({ text, cell }))
    })
    if (written.length > MAX_KEYCODES)
      fault(this.#faults, 'keycode', `A row can have at most ${MAX_KEYCODES} keycodes`)
    return written.slice(0, MAX_KEYCODES).map(({ text, cell }) => this.#keycode(text, cell))
  }

  #keycode(text: string, cell: Cell | undefined): string {
    const { keycodeFormat, trustNumberCells } = this.#formats
    const reading = readKeycode(text, keycodeFormat)
    if ('problem' in reading) return this.#refuse('keycode', text, reading.problem)

    const isDoubtful = isNumberCell(cell) && keycodeFormat.startsWith('hex') && !trustNumberCells
    const original = isDoubtful && keycodeBehindNumber(text)
    if (original) {
      const message = `Keycode ${text} is in a number cell, so the spreadsheet may have made it from one such as ${original}`
      fault(this.#faults, 'keycode', message, 'trustNumberCells')
    }
    return reading.keycode
  }

  /** No message quotes a PIN, as messages are kept. */
  #pin(): string | null {
    const text = withoutTextMark(this.#short('pin'))
    if (text === '' || isPin(text)) return text || null
    const message = /^\d{1,3}$/.test(text)
      ? 'PIN has fewer than 4 digits. A spreadsheet may have dropped a 0 from the front'
      : 'PIN must be 4 to 8 digits'
    fault(this.#faults, 'pin', message)
    return text
  }

  #status(): FobStatus | null {
    const text = this.#text('status')
    if (text === '') return null
    const word = text.normalize('NFKC').replace(/\.$/, '')
    const [status = null] = STATUS_WORDS.find(([, words]) => words.test(word)) ?? []
    if (!status) this.#refuse('status', text, 'is not one of live, lost, stolen, suspicious or disabled')
    return status
  }

  #date(field: 'validFrom' | 'validTo'): string | null {
    const text = withoutTextMark(this.#short(field))
    if (text === '' || (field === 'validTo' && NO_END.test(text))) return null
    const reading = readWrittenDate(withSerialAsDate(text), this.#formats.dateOrder, this.#formats.timeZone)
    return 'date' in reading ? reading.date : this.#refuse(field, text, reading.problem)
  }
}
