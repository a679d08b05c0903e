import type { Schema } from './description.ts'

export interface Field {
  /** With the fields that it is inside: `grants[].doorId`. */
  name: string
  type: string
  isRequired: boolean
  notes: string[]
}

const FORMATS: Record<string, string> = {
  uuid: 'UUID',
  'date-time': 'instant',
  email: 'e-mail address',
  binary: 'file',
}

/** The shapes that a value may take. */
export function optionsOf(schema: Schema): Schema[] {
  const options = schema.anyOf ?? schema.oneOf
  if (options) return options.flatMap(optionsOf)
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema]
}

function typeOf(schema: Schema): string {
  const names = optionsOf(schema).map(({ type = 'any', format = '', items }) =>
    items ? `list of ${typeOf(items)}` : (FORMATS[format] ?? String(type)),
  )
  return [...new Set(names)].join(' or ')
}

/** The widest safe integers are only what JSON can carry. */
const isLimit = (value: number | undefined): value is number =>
  value !== undefined && Math.abs(value) < Number.MAX_SAFE_INTEGER

function notesOn(schema: Schema): string[] {
  const options = optionsOf(schema).flatMap((it) => [it, ...(it.items ? optionsOf(it.items) : [])])
  const values = options.flatMap((it) => it.enum ?? (it.const === undefined ? [] : [it.const]))
  const notes = [schema, ...options].flatMap(({ description, minimum, maximum, maxLength, maxItems }) => [
    description,
    isLimit(minimum) && `At least ${minimum}`,
    isLimit(maximum) && `At most ${maximum}`,
    isLimit(maxLength) && `Up to ${maxLength} characters`,
    isLimit(maxItems) && `Up to ${maxItems} items`,
  ])
  if (values.length > 0) notes.push(`One of: ${[...new Set(values)].join(', ')}`)
  if (schema.default !== undefined) notes.push(`If left out: ${JSON.stringify(schema.default)}`)
  return [...new Set(notes.filter((note) => typeof note === 'string'))]
}

export function fieldOf(name: string, schema: Schema, isRequired: boolean): Field {
  return { name, type: typeOf(schema), isRequired, notes: notesOn(schema) }
}

/** Every field, at any depth. Where a value has several shapes, a field is required only if all of them need it. */
export function fieldsOf(schema: Schema, within = ''): Field[] {
  const shapes = optionsOf(schema).filter(({ type }) => type !== 'null')
  const names = new Set(shapes.flatMap(({ properties = {} }) => Object.keys(properties)))
  const own = [...names].flatMap((key) => {
    const forms = shapes.flatMap(({ properties }) => properties?.[key] ?? [])
    const [first] = forms
    const merged = first && forms.length === 1 ? first : { anyOf: forms }
    const name = within ? `${within}.${key}` : key
    const isRequired = shapes.every(({ required }) => required?.includes(key))
    return [fieldOf(name, merged, isRequired), ...fieldsOf(merged, name)]
  })
  return [...own, ...shapes.flatMap(({ items }) => (items ? fieldsOf(items, `${within}[]`) : []))]
}
