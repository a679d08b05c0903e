import type { Caller, Operation, Schema } from './description.ts'
import { optionsOf } from './schemas.ts'

const TOKENS: Record<Caller, string> = {
  apiKey: '$LINTEL_KEY',
  bearer: '$LINTEL_TOKEN',
  device: '$DEVICE_SECRET',
}

/** A value with only what is required. What the reader must fill in is its field's name, in angle brackets. */
function exampleOf(name: string, schema: Schema): unknown {
  const [{ type, properties = {}, required = [], items, minimum = 1, ...rest } = {}] = optionsOf(schema)
  const given = rest.const ?? rest.enum?.[0]
  if (given !== undefined) return given
  if (type === 'object')
    return Object.fromEntries(required.map((key) => [key, exampleOf(key, properties[key] ?? {})]))
  if (type === 'array') return items ? [exampleOf(name.replace(/s$/, ''), items)] : []
  if (type === 'integer' || type === 'number') return Math.max(minimum, 1)
  return type === 'boolean' ? true : `<${name}>`
}

export function curlExample(
  { method, path, callers, parameters, requestBody, replies }: Operation,
  origin: string,
): string {
  const query = parameters
    .filter((it) => it.in === 'query' && it.required)
    .map(({ name, schema }) => `${name}=${String(exampleOf(name, schema))}`)
  const url = origin + path.replace(/\{(\w+)\}/g, '<$1>') + (query.length > 0 ? `?${query.join('&')}` : '')
  const [caller] = callers
  const body = requestBody?.content['application/json']?.schema
  const lines = [
    `curl ${method === 'GET' ? '' : `-X ${method} `}'${url}'`,
    caller && `-H "Authorization: Bearer ${TOKENS[caller]}"`,
    parameters.some((it) => it.in === 'header') && '-H "Idempotency-Key: $(uuidgen)"',
    body && "-H 'Content-Type: application/json'",
    body && `-d '${JSON.stringify(exampleOf('body', body))}'`,
    requestBody && !body && "-F 'file=@<file>'",
    replies.some(({ content }) => content?.['*/*']) && "-o '<file>'",
  ]
  return lines.filter(Boolean).join(' \\\n  ')
}
