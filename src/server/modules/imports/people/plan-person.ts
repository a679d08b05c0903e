import type { FieldDefinition } from '#contracts/custom-fields.ts'
import { PERSON_IMPORT_FIELDS as LABELS } from '#contracts/person-imports.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { endsAfterItStarts, formatLocalDate, type Validity } from '#domain/time/validity.ts'
import { compactUuid } from '#platform/memory.ts'
import { asReadBack } from '#platform/spreadsheets/sheet.ts'
import { keyOf } from './columns.ts'
import { isSameValue, noteMissingValues, planCustomValues } from './custom-cells.ts'
import { nameKey } from './names.ts'
import type { GivenField, KnownPerson, PersonField, PersonValues } from './register.ts'
import { fault, PERSON_DETAILS, type RowDraft } from './row-draft.ts'

export const DATE_FIELDS = ['validFrom', 'validTo'] as const

export interface PersonStep {
  known: KnownPerson
  isNew: boolean
  /** What this row is the first to give, whether or not it differs. */
  given: GivenField[]
  changes: Partial<PersonValues>
}

function show(field: PersonField | 'reference', value: string): string {
  if (field === 'validFrom' || field === 'validTo') return formatLocalDate(value)
  return field === 'mobile' || field === 'phone' ? formatPhoneNumber(value) : value
}

export function describeChange(
  field: PersonField | 'reference',
  from: string | null | undefined,
  to: string,
): string {
  return `${LABELS[field]} ${from ? `changes from ${show(field, from)} to` : 'becomes'} ${show(field, to)}`
}

export function checkDates(draft: RowDraft, { validFrom = null, validTo = null }: Partial<Validity>): void {
  if (endsAfterItStarts({ validFrom, validTo }) || !validFrom || !validTo) return
  const [from, to] = [validFrom, validTo].map(formatLocalDate)
  fault(draft, 'validTo', `Valid to, ${to}, must be after valid from, ${from}`)
}

function newPerson(siteId: string | null): KnownPerson {
  const values = { firstName: '', surname: '', customValues: {} }
  const links = { links: [], fobLinks: [] }
  return {
    personId: compactUuid(),
    siteId,
    before: undefined,
    values,
    givenIn: {},
    isVisible: true,
    ...links,
  }
}

/** A blank cell leaves a value alone, and two rows may not disagree about one person. */
export function planPerson(
  draft: RowDraft,
  matched: KnownPerson | undefined,
  {
    siteId,
    hasDates,
    customFields,
  }: { siteId: string | null; hasDates: boolean; customFields: FieldDefinition[] },
): PersonStep {
  const known = matched ?? newPerson(siteId)
  const step: PersonStep = { known, isNew: !matched, given: [], changes: {} }

  for (const field of hasDates ? [...PERSON_DETAILS, ...DATE_FIELDS] : PERSON_DETAILS) {
    const value = draft.values[field]
    if (value === null) continue
    const current = known.values[field] ?? ''
    const isSame =
      value.toLowerCase() === current.toLowerCase() ||
      (current !== '' && asReadBack(value) === asReadBack(current))
    const earlierRow = known.givenIn[field]
    if (earlierRow !== undefined) {
      if (isSame || nameKey(value) === nameKey(current)) continue
      const message = `${LABELS[field]} differs from ${show(field, current)}, which row ${earlierRow} gives the same person`
      fault(draft, field, message, field.startsWith('valid') ? 'datesFor' : undefined)
      continue
    }
    step.given.push(field)
    // A list typed in capitals should not undo the care taken over a name.
    if (isSame) continue
    step.changes[field] = value
    if (known.before) draft.notes.push(describeChange(field, current, value))
  }
  checkDates(draft, { ...known.values, ...step.changes })
  planOwnValues(draft, step, customFields)
  return step
}

function planOwnValues(draft: RowDraft, step: PersonStep, fields: FieldDefinition[]): void {
  const { before, values, givenIn } = step.known
  for (const field of fields) {
    const given = draft.values.customValues[field.customFieldId]
    if (given === undefined) continue
    const earlierRow = givenIn[keyOf(field)]
    if (earlierRow === undefined) step.given.push(keyOf(field))
    else if (!isSameValue(given, values.customValues[field.customFieldId]))
      fault(draft, keyOf(field), `${field.name} differs from what row ${earlierRow} gives the same person`)
  }
  const planned = planCustomValues(
    draft,
    fields,
    values.customValues,
    (change) => before && draft.notes.push(change),
  )
  if (planned) step.changes.customValues = planned
  if (step.isNew) noteMissingValues(draft, fields)
}
