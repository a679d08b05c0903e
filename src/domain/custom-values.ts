import { formatLocalDate, isLocalDate } from './time/validity.ts'

export const DATA_TYPES = ['text', 'number', 'date', 'boolean', 'choice'] as const
export type DataType = (typeof DATA_TYPES)[number]

export type CustomValue = string | number | boolean
/** By each custom field's id. */
export type CustomValues = Record<string, CustomValue>

interface ValueRules {
  name: string
  dataType: DataType
  choices: readonly string[]
  required: boolean
}

export type Reading = { value: CustomValue | null } | { problem: string }

const LONGEST_TEXT = 200
/** More digits than this would not be stored exactly. */
const MOST_DIGITS = 15

function readNumber(name: string, given: CustomValue): Reading {
  const written = String(given)
  if (!/^-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/.test(written))
    return { problem: `${name} must be a number, written like 1250.5` }
  if (written.replace(/\D/g, '').length > MOST_DIGITS)
    return { problem: `${name} must have at most ${MOST_DIGITS} digits` }
  return { value: Number(written.replaceAll(',', '')) }
}

/** A value as it is stored, or what is wrong with it. Forms, the server and imports all word it so. */
export function readCustomValue({ name, dataType, choices }: ValueRules, raw: CustomValue | null): Reading {
  const given = typeof raw === 'string' ? raw.trim() : raw
  if (given === null || given === '') return { value: null }
  if (dataType === 'number') return readNumber(name, given)
  if (dataType === 'boolean')
    return typeof given === 'boolean' ? { value: given } : { problem: `${name} must be yes or no` }
  if (dataType === 'date') {
    const isDay = typeof given === 'string' && given.length === 10 && isLocalDate(given)
    return isDay ? { value: given } : { problem: `${name} is not a valid date` }
  }
  if (dataType === 'choice') {
    const value = choices.find((choice) => choice.toLowerCase() === String(given).toLowerCase())
    return value ? { value } : { problem: `${name} must be one of: ${choices.join(', ')}` }
  }
  if (typeof given !== 'string') return { problem: `${name} must be text` }
  if (given.length > LONGEST_TEXT) return { problem: `${name} must be at most ${LONGEST_TEXT} characters` }
  return { value: given }
}

/**
 * The same for a record's own form. A required value must be given to a new record, and cannot be cleared. A record
 * that has never had one can still be saved, so that nothing stands in the way of blocking a fob.
 */
export function checkCustomValue(
  field: ValueRules & { customFieldId: string },
  given: CustomValue | null,
  stored: CustomValues | undefined,
): Reading {
  const reading = readCustomValue(field, given)
  const isNeeded = field.required && (!stored || field.customFieldId in stored)
  return isNeeded && 'value' in reading && reading.value === null
    ? { problem: `${field.name} is required` }
    : reading
}

export function formatCustomValue(dataType: DataType, value: CustomValue | undefined): string | null {
  if (value === undefined) return null
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  return dataType === 'date' ? formatLocalDate(String(value)) : String(value)
}
