import { isDeepStrictEqual } from 'node:util'

/** JSON Schema 2020-12, as far as Zod writes it. A change to any other keyword counts as a break. */
export interface Schema {
  type?: string | string[]
  const?: unknown
  enum?: unknown[]
  anyOf?: Schema[]
  oneOf?: Schema[]
  properties?: Record<string, Schema>
  required?: string[]
  additionalProperties?: Schema | boolean
  propertyNames?: Schema
  items?: Schema
  [keyword: string]: unknown
}

/**
 * - `input`: the program writes it, so all that was valid must still be.
 * - `output`: the program reads it, and takes new fields, values and kinds in its stride.
 * - `checked-output`: the program also checks values and limits. It takes new kinds only at the places given.
 */
export type Role = { is: 'input' | 'output' } | { is: 'checked-output'; openAt: string[] }

const LOWER_LIMITS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems']
const UPPER_LIMITS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems']
const FORMS = ['format', 'pattern', 'multipleOf', 'contentEncoding']
const SHAPES = ['type', 'const', 'properties', 'required', 'additionalProperties', 'propertyNames', 'items']
const NOTES = ['default', 'description', 'title', 'readOnly', '$schema']
const UNDERSTOOD = new Set([...LOWER_LIMITS, ...UPPER_LIMITS, ...FORMS, ...SHAPES, ...NOTES])

/** Each way in which a program that was written for `was` could fail with `now`. */
export function breaksInSchema(was: Schema, now: Schema, role: Role, at: string): string[] {
  if (isDeepStrictEqual(was, now)) return []
  const [before, after] = [casesOf(was), casesOf(now)]
  const closest = (pairs: [Schema, Schema][]): string[] | undefined =>
    pairs.map((pair) => breaksInCase(...pair, role, at)).toSorted((a, b) => a.length - b.length)[0]

  if (role.is === 'input') {
    const hasNewDefault = 'default' in was && !isDeepStrictEqual(was.default, now.default)
    return [
      ...(hasNewDefault ? [`${at} has another default`] : []),
      ...before.flatMap(
        (old) =>
          closest(after.filter((it) => covers(it, old)).map((it) => [old, it])) ?? [
            `${at} no longer takes ${nameOf(old)}`,
          ],
      ),
    ]
  }

  const lost = before.filter((old) => isNamed(old) && !after.some((it) => covers(it, old)))
  const isOpen = role.is !== 'checked-output' || role.openAt.includes(at)
  return [
    ...lost.map((old) => `${at} is never ${nameOf(old)}`),
    ...after.flatMap((fresh) => {
      const found = closest(before.filter((old) => covers(old, fresh)).map((old) => [old, fresh]))
      const isAddition = isOpen && before.some((old) => hasTypeOf(old, fresh) && isNamed(old))
      return found ?? (isAddition ? [] : [`${at} may now be ${nameOf(fresh)}`])
    }),
  ]
}

/** Takes unions and enums apart, so that each case has one type and at most one value. */
function casesOf({ anyOf, oneOf, enum: values, ...rest }: Schema): Schema[] {
  const branches = anyOf ?? oneOf
  if (branches) return branches.flatMap((branch) => casesOf({ ...rest, ...branch }))
  if (values) return values.map((value) => ({ ...rest, const: value }))
  return Array.isArray(rest.type) ? rest.type.map((type) => ({ ...rest, type })) : [rest]
}

/** The fixed fields that tell one kind of object from another. */
function tagsOf({ properties = {} }: Schema): [name: string, value: unknown][] {
  return Object.entries(properties).flatMap(([name, field]) =>
    'const' in field ? [[name, field.const]] : [],
  )
}

const isNamed = (schema: Schema): boolean => 'const' in schema || tagsOf(schema).length > 0

function nameOf(schema: Schema): string {
  if ('const' in schema) return JSON.stringify(schema.const)
  return isNamed(schema)
    ? JSON.stringify(Object.fromEntries(tagsOf(schema)))
    : String(schema.type ?? 'anything')
}

function hasTypeOf(wide: Schema, narrow: Schema): boolean {
  return !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer')
}

function covers(wide: Schema, narrow: Schema): boolean {
  if (!hasTypeOf(wide, narrow) || ('const' in wide && wide.const !== narrow.const)) return false
  const tags = new Map(tagsOf(narrow))
  return tagsOf(wide).every(([name, value]) => !tags.has(name) || tags.get(name) === value)
}

function breaksInCase(was: Schema, now: Schema, role: Role, at: string): string[] {
  const strange = Object.keys({ ...was, ...now }).filter(
    (keyword) => !UNDERSTOOD.has(keyword) && !isDeepStrictEqual(was[keyword], now[keyword]),
  )
  const changed = [...strange, ...changedLimits(was, now, role)]
  const within = (old: Schema | boolean | undefined, fresh: typeof old, suffix: string): string[] =>
    breaksInSchema(
      typeof old === 'object' ? old : {},
      typeof fresh === 'object' ? fresh : {},
      role,
      at + suffix,
    )
  return [
    ...changed.map((keyword) => `${at} has another ${keyword}`),
    ...breaksInFields(was, now, role, at),
    ...within(was.items, now.items, '[]'),
    ...within(was.propertyNames, now.propertyNames, '{key}'),
    ...within(was.additionalProperties, now.additionalProperties, '{}'),
  ]
}

function changedLimits(was: Schema, now: Schema, role: Role): string[] {
  if (role.is === 'output') return was.format && was.format !== now.format ? ['format'] : []
  const [written, read] = role.is === 'input' ? [was, now] : [now, was]
  return [
    ...LOWER_LIMITS.filter((it) => Number(read[it] ?? -Infinity) > Number(written[it] ?? -Infinity)),
    ...UPPER_LIMITS.filter((it) => Number(read[it] ?? Infinity) < Number(written[it] ?? Infinity)),
    ...FORMS.filter((it) => it in read && read[it] !== written[it]),
  ]
}

function breaksInFields(was: Schema, now: Schema, role: Role, at: string): string[] {
  const kind = tagsOf(was).map(([, value]) => `(${String(value)})`)
  const placeOf = (name: string): string => `${at}${kind.join('')}.${name}`
  const breaks = Object.entries(was.properties ?? {}).flatMap(([name, old]) => {
    const fresh = now.properties?.[name]
    return fresh ? breaksInSchema(old, fresh, role, placeOf(name)) : [`${placeOf(name)} is gone`]
  })
  const requiredOnlyBy = (one: Schema, other: Schema): string[] =>
    (one.required ?? []).filter((name) => !other.required?.includes(name) && now.properties?.[name])

  if (role.is !== 'input')
    return [...breaks, ...requiredOnlyBy(was, now).map((name) => `${placeOf(name)} is now optional`)]
  if (now.additionalProperties === false && was.additionalProperties !== false)
    breaks.push(`${at} now refuses other fields`)
  return [...breaks, ...requiredOnlyBy(now, was).map((name) => `${placeOf(name)} is now required`)]
}
