import type { BuiltInField, PersonImportField } from '#contracts/person-imports.ts'
import { PEOPLE } from '../people/columns.ts'
import { fieldsOf, type Subject } from '../subject.ts'

/** What door-entry systems call these, beyond what any list of people does. */
const MORE_HEADINGS: Partial<Record<BuiltInField, string[]>> = {
  area: ['dwelling no', 'property', 'property no', 'handset', 'handset no', 'call no'],
  keycode: ['key', 'key code', 'tag code', 'tag id', 'key id'],
}

const EXAMPLES: Partial<Record<BuiltInField, [example: string, help: string]>> = {
  area: ['12', 'The flat. With no keycode, the row only creates it.'],
  keycode: ['1EA68671', 'Eight hex digits. For a second fob, add a row with the same flat.'],
  reference: ['Blue 12', 'The label on the fob. No two fobs can share one.'],
  firstName: ['Ada', "Leave both names blank for a fob that is the flat's."],
  surname: ['Okafor', 'Needed with a first name.'],
}

const fields = { ...PEOPLE.fields }
for (const [field, { template: _template, ...description }] of fieldsOf(PEOPLE)) {
  const [example, help] = EXAMPLES[field as BuiltInField] ?? []
  fields[field] = {
    ...description,
    headings: [...description.headings, ...(MORE_HEADINGS[field as BuiltInField] ?? [])],
    ...(example && help && { template: { example, help } }),
  }
}

export const APEX: Subject<PersonImportField> = {
  ...PEOPLE,
  name: 'apex',
  fields,
  lacks: (found) =>
    found.has('area') && found.has('keycode')
      ? undefined
      : 'A column of flats and a column of keycodes are needed',
}
