import * as z from 'zod'

/** One thing wrong with an input, as the 422 reply and the form both show it. */
export const problem = z.object({ property: z.string(), message: z.string() })
export type Problem = z.infer<typeof problem>

type Checked<T> = { ok: true; value: T } | { ok: false; problems: Problem[] }

const ABBREVIATIONS: Record<string, string> = {
  pin: 'PIN',
  udn: 'UDN',
  imei: 'IMEI',
  email: 'E-mail',
  externalId: 'External ID',
  parentExternalId: "The parent's external ID",
  areaExternalIds: "An area's external ID",
}

/** `timeProfileId` is "Time profile". */
function labelOf(path: readonly PropertyKey[] = []): string {
  const key = path.findLast((part) => typeof part === 'string') ?? 'request'
  const words = key
    .replace(/Id(s?)$/, '$1')
    .replace(/[A-Z]|_[a-z]/g, (it) => ` ${it.slice(-1).toLowerCase()}`)
  return ABBREVIATIONS[key] ?? words.charAt(0).toUpperCase() + words.slice(1)
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
}

function messageFor(issue: z.core.$ZodRawIssue): string {
  const label = labelOf(issue.path)
  if (issue.input === undefined || issue.input === null || issue.input === '') return `${label} is required`

  switch (issue.code) {
    case 'invalid_type':
      return `${label} must be ${KINDS[issue.expected] ?? issue.expected}`
    case 'too_small':
      if (issue.origin === 'array') return `${label} must have at least ${issue.minimum}`
      return `${label} must be at least ${issue.minimum}${issue.origin === 'string' ? ' characters' : ''}`
    case 'too_big':
      if (issue.origin === 'array') return `${label} must have at most ${issue.maximum}`
      return `${label} must be at most ${issue.maximum}${issue.origin === 'string' ? ' characters' : ''}`
    case 'invalid_value':
      return `${label} must be one of: ${issue.values.map(String).join(', ')}`
    default:
      return `${label} is not valid`
  }
}

/** Checks an input with the same wording on the server and in the browser. */
export function check<Schema extends z.ZodType>(schema: Schema, input: unknown): Checked<z.output<Schema>> {
  const result = schema.safeParse(input, { error: messageFor })
  if (result.success) return { ok: true, value: result.data }

  const problems = result.error.issues.flatMap((issue): Problem[] => {
    if (issue.code !== 'unrecognized_keys')
      return [{ property: issue.path.join('.'), message: issue.message }]
    return issue.keys.map((key) => ({
      property: [...issue.path, key].join('.'),
      message: `${key} is not a field that can be set here`,
    }))
  })
  const firstForEachProperty = problems.filter(
    ({ property }, index) => problems.findIndex((other) => other.property === property) === index,
  )
  return { ok: false, problems: firstForEachProperty }
}
