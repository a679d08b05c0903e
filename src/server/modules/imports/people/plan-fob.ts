import type { FieldDefinition } from '#contracts/custom-fields.ts'
import { type FobStatus, isBlocked } from '#domain/access/rules.ts'
import { describeValidity } from '#domain/time/validity.ts'
import { compactUuid } from '#platform/memory.ts'
import { isSameValue, noteMissingValues, planCustomValues } from './custom-cells.ts'
import { checkDates, DATE_FIELDS, describeChange } from './plan-person.ts'
import type { FobRow, KnownFob, KnownPerson, Link } from './register.ts'
import { fault, nameOf, type RowDraft } from './row-draft.ts'

export type FobChanges = Partial<
  Pick<FobRow, 'reference' | 'status' | 'validFrom' | 'validTo' | 'personId' | 'customValues'>
> & {
  pin?: string
}

export interface FobStep {
  fobId: string
  keycode: string
  siteId: string | null
  /** As stored. A new fob has none. */
  before: FobRow | undefined
  changes: FobChanges
  links: Link[]
}

export interface FobSetting {
  holder: KnownPerson | undefined
  siteId: string | null
  hasDates: boolean
  customFields: FieldDefinition[]
  /** Null for a user who could not change a PIN, and so must not learn whether a guess is right. */
  digestOf: ((pin: string) => string) | null
}

/** A row's reference is its first fob's. Its PIN, status and dates are for them all. */
function wantedFor({ values }: RowDraft, keycode: string, { holder, hasDates }: FobSetting): FobChanges {
  const wanted: FobChanges = {}
  if (holder) wanted.personId = holder.personId
  if (values.reference && keycode === values.keycode) wanted.reference = values.reference
  if (values.pin) wanted.pin = values.pin
  if (values.status) wanted.status = values.status
  for (const field of hasDates ? DATE_FIELDS : []) if (values[field]) wanted[field] = values[field]
  return wanted
}

export function planFob(
  draft: RowDraft,
  keycode: string,
  known: KnownFob | undefined,
  setting: FobSetting,
): FobStep {
  const wanted = wantedFor(draft, keycode, setting)
  if (!known) {
    checkDates(draft, wanted)
    noteMissingValues(draft, setting.customFields)
    wanted.customValues = planCustomValues(draft, setting.customFields, {}, () => {}) ?? {}
    return {
      fobId: compactUuid(),
      keycode,
      siteId: setting.siteId,
      before: undefined,
      changes: wanted,
      links: [],
    }
  }

  const { before, links } = known
  const changes = isBlocked(before.status)
    ? leaveBlocked(draft, before, wanted)
    : differences(draft, before, wanted, setting)
  checkDates(draft, { ...before, ...changes })
  return { fobId: before.fobId, keycode, siteId: before.siteId, before, changes, links }
}

function leaveBlocked(
  draft: RowDraft,
  { keycode, status, personId }: FobRow,
  wanted: FobChanges,
): FobChanges {
  if (wanted.personId && wanted.personId !== personId) {
    fault(draft, 'keycode', `Fob ${keycode} is marked ${status}, so it cannot be given to anyone`)
  }
  if (wanted.status !== status) draft.notes.push(`Fob ${keycode} is marked ${status}, and stays so`)
  return {}
}

/** A status may grow stricter, and never the reverse. */
function isStricter(wanted: FobStatus, stored: FobStatus): boolean {
  return isBlocked(wanted) || (wanted === 'suspicious' && stored === 'live')
}

function differences(draft: RowDraft, before: FobRow, wanted: FobChanges, setting: FobSetting): FobChanges {
  const { holder, digestOf } = setting
  const changes: FobChanges = {}
  const note = (text: string): unknown => draft.notes.push(`Fob ${before.keycode}${text}`)

  for (const field of ['reference', ...DATE_FIELDS] as const) {
    const value = wanted[field]
    if (!value || isSameValue(value, before[field])) continue
    changes[field] = value
    note(`: ${describeChange(field, before[field], value)}`)
  }
  const customValues = planCustomValues(draft, setting.customFields, before.customValues, (change) =>
    note(`: ${change}`),
  )
  if (customValues) changes.customValues = customValues
  if (holder && before.personId === null) {
    changes.personId = holder.personId
    note(` is given to ${nameOf(holder.before ?? draft.values)}`)
  }
  if (wanted.status && isStricter(wanted.status, before.status)) {
    changes.status = wanted.status
    note(` is marked ${wanted.status}`)
  }
  if (wanted.pin && !digestOf) note(' keeps its PIN, as you may not edit fobs')
  if (wanted.pin && digestOf && digestOf(wanted.pin) !== before.pinDigest) {
    changes.pin = wanted.pin
    note(before.pinDigest ? ' gets a different PIN' : ' gets a PIN')
  }
  const hasOwnDates = before.validFrom !== null || before.validTo !== null
  if (hasOwnDates && !setting.hasDates && (draft.values.validFrom || draft.values.validTo)) {
    note(` has dates of its own, which still apply: ${describeValidity(before)}`)
  }
  return changes
}
